use super::*;

fn network(public_url: Option<&str>) -> Network {
    Network {
        port: 7447,
        public: Settings::new(None, false, public_url).unwrap().public,
        lan: Vec::new(),
        chosen: None,
    }
}

#[test]
fn a_loopback_address_is_never_offered_to_phones() {
    for url in [
        None,
        Some("http://localhost:8000"),
        Some("http://127.0.0.2"),
        Some("http://[::1]:80/"),
    ] {
        assert_eq!(network(url).outside(), None, "{url:?}");
    }
    assert_eq!(
        network(Some("https://Table.example/")).outside().as_deref(),
        Some("https://table.example")
    );
}

#[test]
fn only_our_own_names_are_known() {
    let network = network(Some("https://table.example"));
    assert!(
        [
            "127.0.0.1:7447",
            "localhost",
            "[::1]:7447",
            "table.example:443"
        ]
        .iter()
        .all(|host| network.knows_host(host))
    );
    assert!(
        [
            "other.example",
            "127.0.0.1.other.example",
            "table.example.other.example",
            ""
        ]
        .iter()
        .all(|host| !network.knows_host(host))
    );
    assert!(Settings::new(None, false, Some("https://table.example/game")).is_err());
}

/// Loopback addresses stand in for the adapters, and only Linux has more than one.
#[cfg(target_os = "linux")]
#[test]
fn the_code_follows_the_referees_choice_and_the_page_says_when_a_phone_arrives() {
    use std::io::{Read, Write};

    use crate::analysis::TestPlatform;
    use crate::store::{Campaign, Role};
    use crate::table::Table;
    use crate::table::hosted::Hosted;

    let runtime = tokio::runtime::Runtime::new().unwrap();
    let _entered = runtime.enter();
    let table = Table::new(Campaign::in_memory().unwrap(), &TestPlatform).unwrap();
    let settings = Settings::new(Some(0), false, None).unwrap();
    let (network, listener, _) = Network::open(settings, None, None).unwrap();
    let port = network.port;
    let app = Arc::new(App::new(Hosted::new(table, None).unwrap(), network));
    accept(&app, listener).unwrap();

    let token = app.passes().token_of(Role::Referee).to_string();
    let seats_at = |host: &str| {
        let mut stream = std::net::TcpStream::connect((host, port)).unwrap();
        let head = format!("Host: {host}:{port}\r\nConnection: close");
        write!(stream, "GET /t/{token}/seats HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
        let mut page = String::new();
        stream.read_to_string(&mut page).unwrap();
        page
    };
    let listen = |adapters: &[(&str, u8)], choice| {
        let adapters = adapters.iter().map(|&(name, last)| Adapter {
            name: name.into(),
            address: Ipv4Addr::new(127, 0, 0, last),
            hardware_address: None,
        });
        app.network().listen_on(&app, adapters.collect(), choice)
    };
    let code = |host| format!("http://{host}:{port}/t/");
    let all = [("wlan0", 2), ("tailscale0", 3), ("docker0", 4)];

    listen(&all, None).unwrap();
    let page = seats_at("127.0.0.1");
    assert!(page.contains(&code("127.0.0.2")) && page.contains("No phone has reached"));
    assert!(page.contains("mesh VPN") && page.contains("firewall"));
    // Its connection comes from 127.0.0.1, which is another address than the adapter's.
    assert!(seats_at("127.0.0.2").contains("Phones can reach"));

    listen(&all, Some("127.0.0.3")).unwrap();
    assert!(listen(&all, Some("127.0.0.9")).is_err());
    assert!(seats_at("127.0.0.3").contains(&code("127.0.0.3")));
    listen(&all[2..], None).unwrap();
    let page = seats_at("127.0.0.1");
    assert!(page.contains(&code("127.0.0.4")) && page.contains("Phones cannot usually reach"));
    assert!(!app.network().knows_host("127.0.0.2"));
    assert_eq!(app.network().chosen, Some(Ipv4Addr::new(127, 0, 0, 3)));
}
