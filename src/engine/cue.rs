//! What can be seen of an event: what happened, from whom and to whom.

use super::ShipId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CueKind {
    Hit,
    Miss,
    /// A hit that a shield takes.
    Shield,
    Launch,
    /// A salvo hits.
    Strike,
    /// A salvo misses.
    Overshoot,
    Sand,
    /// Missiles are shot down or led astray.
    Intercept,
    Dodge,
    Lock,
    /// Harm within a ship.
    Critical,
    Board,
    Wreck,
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub kind: CueKind,
    /// `None` where one ship is all that it concerns, and for an attacker who is unknown.
    pub from: Option<ShipId>,
    pub to: Option<ShipId>,
    /// What `to` loses by it.
    pub damage: Option<i32>,
}

impl Cue {
    pub fn at(kind: CueKind, ship: ShipId) -> Self {
        Self {
            kind,
            from: None,
            to: Some(ship),
            damage: None,
        }
    }

    pub fn between(kind: CueKind, from: ShipId, to: ShipId) -> Self {
        Self {
            from: Some(from),
            ..Self::at(kind, to)
        }
    }

    pub fn doing(self, damage: i32) -> Self {
        Self {
            damage: (damage > 0).then_some(damage),
            ..self
        }
    }

    /// The cue for someone who knows ships by other numbers, and some not at all. What befalls an unknown ship is not seen.
    pub fn naming(self, known_as: impl Fn(ShipId) -> Option<ShipId>) -> Option<Self> {
        Some(Self {
            from: self.from.and_then(&known_as),
            to: Some(self.to.and_then(&known_as)?),
            ..self
        })
    }
}
