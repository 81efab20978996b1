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
