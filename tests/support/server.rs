//! A running `hardpoint serve`, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::Child;

use super::Folder;

pub struct Server {
    child: Child,
    port: u16,
    /// The tokens of the referee's link, the players' and the display's.
    pub tokens: Vec<String>,
}

impl Server {
    /// Takes a free port, and opens no browser.
    pub fn start(folder: &Folder, arguments: &[&str]) -> Self {
        assert!(!arguments.contains(&"--lan"), "a test stays on loopback");
        let child = folder
            .command(&[&["serve", "--port", "0", "--no-open"], arguments].concat())
            .spawn()
            .unwrap();
        let mut server = Self {
            child,
            port: 0,
            tokens: Vec::new(),
        };
        let links = BufReader::new(server.child.stdout.as_mut().unwrap())
            .lines()
            .take(3);
        let links: Vec<String> = links.map(Result::unwrap).collect();
        let Some(referee) = links.first() else {
            panic!(
                "no link: {}",
                std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap()
            );
        };
        server.port = referee
            .split_once("http://127.0.0.1:")
            .unwrap()
            .1
            .split('/')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        server.tokens = links
            .iter()
            .map(|link| link.rsplit('/').next().unwrap().into())
            .collect();
        server
    }

    /// The status and the body of the response.
    pub fn request(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let headers = format!(
            "Host: 127.0.0.1:{}\r\nConnection: close\r\nContent-Length: {}",
            self.port,
            body.len()
        );
        stream
            .write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        // A campaign's download is no text.
        let response = String::from_utf8_lossy(&response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (
            head.split(' ').nth(1).unwrap().parse().unwrap(),
            body.into(),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
