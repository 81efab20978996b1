//! An edit that only a house rule allows asks to switch that on.

use super::question::{Choice, Effect, Question};
use super::reading::all_settings;
use super::request::ValueEdit;
use super::values::Operation;
use super::wording::refusal_for_forms;
use super::{Draft, Preparation};
use crate::games::Scenario;
use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::upkeep::wording::label_of;
use crate::text::{Text, msg};

pub const HOUSE_RULES: &str = "house_rules";

/// An edit to a ship, and the house rule that it needs.
#[derive(Clone)]
pub struct EditUnderRule {
    pub rule: String,
    pub edit: ValueEdit,
    pub operation: Operation,
}

fn switching_on(rule: &str, encounter: Option<i64>) -> ValueEdit {
    ValueEdit {
        layout: None,
        ask: false,
        encounter,
        ship: None,
        path: vec![HOUSE_RULES.into(), rule.into()],
        value: true.into(),
    }
}

impl Draft {
    /// The rule that would make this draft valid. `before` is its scenario as it last was.
    pub(super) fn lacking_rule(&self, before: &Scenario, campaign: &Campaign) -> Option<String> {
        let allows = |rule: &str| -> Result<Scenario, Error> {
            let (field, value) =
                self.edited_setting(before, &switching_on(rule, None), Operation::Replace)?;
            let mut draft = self.clone();
            draft.set(field, value.as_ref())?;
            draft.scenario(campaign)
        };
        let settings = all_settings(before);
        let mut rules = settings[HOUSE_RULES].as_object()?.iter();
        let (rule, _) =
            rules.find(|(rule, is_on)| is_on.as_bool() == Some(false) && allows(rule).is_ok())?;
        Some(rule.clone())
    }
}

impl EditUnderRule {
    pub(super) fn question(self, refusal: Error) -> Question {
        let why = Text::from(refusal_for_forms(refusal));
        Question {
            heading: msg!("prepare-rule-heading", rule = label_of(&self.rule)),
            about: vec![msg!("page-sentence", text = why)],
            choices: vec![Choice {
                label: msg!("prepare-rule-switch-on"),
                effect: Effect::EditUnderRule(self),
            }],
            ..Question::default()
        }
    }
}

impl Preparation {
    pub(super) fn edit_under_rule(
        &mut self,
        EditUnderRule {
            rule,
            edit,
            operation,
        }: EditUnderRule,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        self.replace_value(switching_on(&rule, edit.encounter), campaign)?;
        let edit = ValueEdit {
            layout: None,
            ..edit
        };
        self.edit_value(edit, operation, campaign)
    }
}
