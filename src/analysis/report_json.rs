//! A report as JSON.

use serde_json::{Value as Json, json};

use super::report::{NamedRuns, PlayerRisks};
use super::{Estimate, Report};

impl Report {
    /// What `hardpoint sim --json` prints.
    pub fn to_json(&self) -> Json {
        let mut json = json!({"runs": self.runs, "seed": self.seed, "verdict": self.verdict()});
        for (key, value) in self
            .figures(|estimate| estimate.value.into())
            .as_object()
            .into_iter()
            .flatten()
        {
            json[key] = value.clone();
        }
        for (index, ship) in self.ships.iter().enumerate() {
            json["ships"][index]["tactic"] = ship.tactic.name().into();
        }
        let likeliest = self.outlook.likeliest_bad_ending();
        json["outlook"]["judgement"] = <&str>::from(self.judgement()).into();
        json["outlook"]["likeliest_bad_ending"] =
            likeliest.map(|(ending, _)| <&str>::from(ending)).into();
        let NamedRuns {
            typical,
            best,
            worst,
        } = self.named_runs;
        json["named_runs"] = json!({"side": self.sides[self.focus].name, "typical": typical, "best": best, "worst": worst});
        json["intervals"] = self.figures(|estimate| json!([estimate.low, estimate.high]));
        json
    }

    /// Every estimate under its key, so that the values and their intervals have one shape.
    fn figures(&self, shown: fn(Estimate) -> Json) -> Json {
        let ships = self.ships.iter().map(|ship| {
            let mut figures = json!({
                "name": ship.name,
                "side": self.sides[ship.side].name,
                "fates": ship.fates.iter().map(|(fate, share)| (fate.name(), shown(*share))).collect::<Json>(),
                "mean_damage": shown(ship.damage),
                "misjumps": shown(ship.misjumps),
                "crew_killed": shown(ship.crew_killed),
            });
            for ((key, _), mean) in self.info.losses.iter().zip(&ship.counts) {
                figures[format!("mean_{key}")] = shown(*mean);
            }
            if self.has_bills {
                figures["mean_bill"] = ship.bill.map(shown).into();
            }
            figures
        });
        let outlook = &self.outlook;
        let bad_endings = outlook
            .bad_endings
            .iter()
            .map(|&(ending, share)| (<&str>::from(ending), shown(share)));
        let outlook = json!({
            "side": self.sides[self.focus].name,
            "loss": shown(outlook.loss),
            "left_in_peace": shown(outlook.left_in_peace),
            "bad_endings": bad_endings.collect::<Json>(),
        });
        let aims = self.sides.iter().map(|side| {
            (
                &side.name,
                json!({"aim": <&str>::from(side.aim), "reached": shown(side.reached)}),
            )
        });
        let mut figures = json!({
            "wins": self.sides.iter().map(|side| (&side.name, shown(side.wins))).collect::<Json>(),
            "draws": shown(self.draws),
            "aims": aims.collect::<Json>(),
            "rounds": {"mean": shown(self.rounds)},
            "ships": ships.collect::<Json>(),
            "outlook": outlook,
        });
        if let Some(PlayerRisks { killed, wrecked }) = self.players {
            figures["players"] = json!({"killed": shown(killed), "aboard_wreck": shown(wrecked)});
        }
        figures
    }
}
