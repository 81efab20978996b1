//! Pins the library: a changed signature or a lost trait fails to compile here.
//! To accept an addition, add it below. A line that is here is never changed or taken out.
#![allow(clippy::unwrap_used, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::PathBuf;

use hardpoint::{Battle, Error, Estimate, Fate, Odds, Problem, Report, Scenario, Story};
use serde_json::Value as Json;

const _: () = {
    let _: fn(PathBuf) -> Result<Scenario, Error> = Scenario::load;
    let _: fn(&'static str) -> Result<Scenario, Error> = Scenario::load;
    let _: fn(&str) -> Result<Scenario, Error> = Scenario::parse;
    let _: fn(&str) -> Result<Scenario, Error> = Scenario::example;
    let _: fn(&mut Scenario, &str, &str) -> Result<(), Error> = Scenario::set;
    let _: fn(&Scenario) -> Vec<Problem> = Scenario::warnings;
    let _: fn(&Scenario) -> Json = Scenario::to_json;
    let _: fn(&Scenario, u64, u64) -> Result<Story, Error> = Scenario::run;
    let _: fn(&Scenario, u64, u64) -> Result<Report, Error> = Scenario::simulate;

    let _: fn(&Story) -> String = Story::to_markdown;
    let _: fn(&Story) -> Json = Story::to_json;

    let _: fn(&Report) -> u64 = Report::runs;
    let _: fn(&Report, &str) -> Option<Estimate> = Report::wins;
    let _: fn(&Report, &str) -> Option<Estimate> = Report::aim_reached;
    let _: fn(&Report, &str, Fate) -> Option<Estimate> = Report::fate;
    let _: fn(&Report) -> String = Report::verdict;
    let _: fn(&Report) -> Json = Report::to_json;
    let _: fn(Estimate) -> [f64; 3] = |Estimate {
                                           value, low, high, ..
                                       }| [value, low, high];
    let _: fn(Fate) -> &'static str = Fate::name;

    let _: fn(&str, &Json) -> Result<Odds, Error> = Odds::of;
    let _: fn(&Odds, &str) -> Option<String> = Odds::fraction;
    let _: fn(&Odds) -> Json = Odds::to_json;

    let _: fn(&Scenario, u64) -> Result<Battle, Error> = Battle::start;
    let _: fn(&mut Battle, Json) -> Json = Battle::send;
    let _: fn(&Battle) -> Story = Battle::story;

    let _: fn(Vec<Problem>) -> Error = Error::Refused;
    let _: fn(String) -> Error = Error::Failed;
    let _: fn(&Problem) -> Option<&str> = Problem::file;
    let _: fn(&Problem) -> Option<usize> = Problem::line;
    let _: fn(&Problem) -> &str = Problem::message;
};

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            check::<$type>();
        };
    };
}

implements!(Scenario: Clone + Debug + Send + Sync);
implements!(Story: Clone + Debug + Default + Display + Send + Sync);
implements!(Report: Clone + Debug + Send + Sync);
implements!(Odds: Clone + Debug + Send + Sync);
implements!(Battle: Debug + Send);
implements!(Estimate: Copy + Debug + PartialEq + Send + Sync);
implements!(Fate: Copy + Debug + Eq + Hash + Into<&'static str> + serde::Serialize + serde::de::DeserializeOwned);
implements!(Problem: Clone + Debug + Display + Eq + serde::Serialize + Send + Sync);
implements!(Error: std::error::Error + Send + Sync + 'static);

#[test]
fn fates_keep_their_names() {
    use Fate::*;
    let fates = [
        Fighting,
        Wrecked,
        Crippled,
        Captured,
        Surrendered,
        Escaped,
        Absent,
        Hidden,
        Removed,
    ];
    let names = "fighting wrecked crippled captured surrendered escaped absent hidden removed";
    assert_eq!(fates.map(Fate::name).join(" "), names);
    assert_eq!(serde_json::json!(fates), names.split(' ').collect::<Json>());
}

#[test]
fn nothing_else_is_exported() {
    let exports = include_str!("../src/lib.rs")
        .lines()
        .filter(|line| line.starts_with("pub "))
        .map(|line| line.trim_end_matches(" {"));
    let names = exports.flat_map(|line| line.rsplit([':', '{']).next().unwrap().split(','));
    let mut names: Vec<&str> = names
        .map(|name| {
            name.trim_end_matches(['}', ';'])
                .rsplit(' ')
                .next()
                .unwrap()
        })
        .collect();
    names.sort_unstable();
    // The last two are hidden: one is for the benchmarks and the fuzz targets, and one for the binary.
    let expected =
        "Battle Error Estimate Fate Odds Problem Report Scenario Story internals run_command_line";
    assert_eq!(names.join(" "), expected);
}
