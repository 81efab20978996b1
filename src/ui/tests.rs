//! The web table with no server: a shell of a few lines hosts it.

use serde_json::Value as Json;

use super::{Addresses, Outcome, Response, Routed, route};
use crate::analysis::TestPlatform;
use crate::store::Campaign;
use crate::table::Table;
use crate::table::hosted::Hosted;
use crate::table::seats::Role;

struct Shell(Hosted);

impl Shell {
    fn new() -> Self {
        let table = Table::new(Campaign::in_memory().unwrap(), &TestPlatform).unwrap();
        Self(Hosted::new(table, Some(1)).unwrap())
    }

    fn ask(&mut self, role: Role, method: &str, address: &str, body: &str) -> Response {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = format!("/t/{}{path}", self.0.passes().token_of(role));
        let mut outcome = match route(method, &path, query, self.0.passes()) {
            Routed::Answered(response) => return response,
            Routed::Live(..) => return Response::empty(101),
            Routed::ToTable(request) => {
                request.respond(Some(body.into()), &mut self.0, &Addresses::default())
            }
        };
        loop {
            match outcome {
                Outcome::Unchanged(response) | Outcome::Changed(response) => return response,
                Outcome::Slow(job) => outcome = job.run()(&mut self.0),
                Outcome::SetLan(_) => return Response::empty(501),
            }
        }
    }

    fn must(&mut self, address: &str, body: &str) {
        let reply: Json =
            serde_json::from_str(&self.ask(Role::Referee, "POST", address, body).body).unwrap();
        assert_eq!(reply["ok"], true, "{reply}");
    }
}

#[test]
fn a_battle_is_prepared_and_shown_without_a_socket() {
    let mut shell = Shell::new();
    assert_eq!(shell.ask(Role::Referee, "GET", "", "").status, 303);
    shell.must("/prepare", r#"{"do": "example", "name": "duel"}"#);
    let ship = "rules = 'traveller'\nname = 'Gannet'\nclass = 'far-trader'";
    shell.must("/upload?name=gannet.toml&page=campaign", ship);
    shell.must("/prepare", r#"{"do": "start"}"#);
    assert!(
        shell
            .ask(Role::Display, "GET", "", "")
            .body
            .contains("Waiting for <b>")
    );
    assert!(
        shell
            .ask(Role::Referee, "GET", "/campaign", "")
            .body
            .contains("Gannet")
    );
}

#[test]
fn a_wrong_address_method_token_or_query_has_its_own_status() {
    let mut shell = Shell::new();
    for (role, method, address, status) in [
        (Role::Referee, "HEAD", "/seats", 200),
        (Role::Referee, "GET", "/live?page=seats", 101),
        (Role::Referee, "GET", "/log.md?battle=first", 400),
        (Role::Display, "GET", "/seats", 403),
        (Role::Display, "GET", "/live?page=seats", 403),
        (Role::Referee, "GET", "/live?page=station", 403),
        (Role::Referee, "GET", "/seats/", 404),
        (Role::Referee, "GET", "/sheet/65536", 404),
        (Role::Referee, "GET", "/do", 405),
    ] {
        assert_eq!(
            shell.ask(role, method, address, "").status,
            status,
            "{method} {address}"
        );
    }
}

#[test]
fn a_skill_below_zero_is_not_shown_as_one_above() {
    let mut shell = Shell::new();
    let ship = "rules = 'traveller'\nname = 'Gannet'\nclass = 'far-trader'\ncrew = [{name = 'Ines', duty = 'pilot', skills = {Medic = -1}}]";
    shell.must("/upload?name=gannet.toml&page=campaign", ship);
    let page = shell.ask(Role::Referee, "GET", "/campaign", "").body;
    assert!(page.contains("value=\"Medic −1\""));
}

#[test]
fn a_screen_holds_the_drawings_that_it_uses_and_no_plots_unless_it_has_one() {
    let mut shell = Shell::new();
    shell.must("/prepare", r#"{"do": "start"}"#);
    for (role, address) in [
        (Role::Referee, ""),
        (Role::Referee, "/prepare"),
        (Role::Referee, "/campaign"),
        (Role::Referee, "/seats"),
        (Role::Referee, "/after-action"),
        (Role::Join, ""),
        (Role::Display, ""),
    ] {
        let page = shell.ask(role, "GET", address, "").body;
        let used = page.split("href=\"#plot-").skip(1);
        let used: Vec<&str> = used.filter_map(|rest| rest.split('"').next()).collect();
        assert!(!used.is_empty(), "{address}");
        for name in used {
            assert!(
                page.contains(&format!("id=\"plot-{name}\"")),
                "{address}: {name}"
            );
        }
        let has_plot = page.contains("<svg class=\"plot ") || page.contains("<svg class=\"plot\"");
        assert_eq!(page.contains("id=\"plot-beam\""), has_plot, "{address}");
    }
}
