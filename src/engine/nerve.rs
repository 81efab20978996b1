//! When a scripted captain breaks off or gives up (`docs/rules/encounter.md`).

/// How much a captain will put up with (E-MOR-1 to E-MOR-4), least first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Morale {
    Timid,
    Steady,
    Stubborn,
    Fanatic,
}
