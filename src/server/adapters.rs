//! This computer's network adapters, in the order in which a phone is likely to reach them.

use std::net::{IpAddr, Ipv4Addr};

use if_addrs::IfOperStatus;

use crate::ui::NetworkKind;

/// How adapters are named on Linux and macOS.
const MESH_PREFIXES: [&str; 5] = ["zt", "feth", "wt", "nebula", "netmaker"];
const VPN_PREFIXES: [&str; 7] = ["tun", "tap", "utun", "wg", "ppp", "ipsec", "cscotun"];
const VIRTUAL_PREFIXES: [&str; 15] = [
    "br-", "veth", "virbr", "vnet", "vmnet", "vmenet", "vboxnet", "vnic", "bridge1", "lxc", "lxd",
    "incus", "cni", "flannel", "waydroid",
];
/// What their makers call them, on any system.
const MESH_WORDS: [&str; 4] = ["tailscale", "zerotier", "netbird", "meshnet"];
const VPN_WORDS: [&str; 6] = [
    "vpn",
    "wireguard",
    "nordlynx",
    "mullvad",
    "warp",
    "anyconnect",
];
const VIRTUAL_WORDS: [&str; 9] = [
    "docker",
    "podman",
    "wsl",
    "hyper-v",
    "default switch",
    "virtualbox",
    "vmware",
    "parallels",
    "bluetooth",
];
/// A wire or a radio, in English and German Windows too.
const HARDWARE_PREFIXES: [&str; 5] = ["en", "eth", "wl", "ww", "wi-fi"];
/// Windows calls VirtualBox's adapter "Ethernet 2", so only its hardware address gives it away. The other is VMware's.
const VIRTUAL_HARDWARE: [&[u8]; 2] = [&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adapter {
    pub name: String,
    pub address: Ipv4Addr,
    pub hardware_address: Option<[u8; 6]>,
}

/// 100.64.0.0/10, from which mesh VPNs take their addresses (RFC 6598).
fn is_shared_range(address: Ipv4Addr) -> bool {
    matches!(address.octets(), [100, 64..=127, ..])
}

impl Adapter {
    pub fn kind(&self) -> NetworkKind {
        let name = self.name.to_lowercase();
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        let holds = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_virtual_hardware = (self.hardware_address)
            .is_some_and(|ours| VIRTUAL_HARDWARE.iter().any(|start| ours.starts_with(start)));
        if holds(&VIRTUAL_WORDS) || is_virtual_hardware {
            NetworkKind::Virtual
        } else if name.starts_with("vethernet") && !self.is_gateway() {
            // Hyper-V's external switch takes over the real adapter, with the address that the router gave it.
            NetworkKind::Local
        } else if starts(&VIRTUAL_PREFIXES) {
            NetworkKind::Virtual
        } else if starts(&MESH_PREFIXES)
            || holds(&MESH_WORDS)
            || (is_shared_range(self.address) && !starts(&HARDWARE_PREFIXES))
        {
            NetworkKind::Mesh
        } else if starts(&VPN_PREFIXES) || holds(&VPN_WORDS) {
            NetworkKind::Vpn
        } else {
            NetworkKind::Local
        }
    }

    /// A computer gives itself the first address of a network that it makes, which at home is the router's.
    fn is_gateway(&self) -> bool {
        self.address.octets()[3] == 1
    }
}

/// Never a public address, so that the table is not put on the internet by accident.
pub fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<Adapter> {
    adapters.retain(|adapter| adapter.address.is_private() || is_shared_range(adapter.address));
    adapters.sort_by_cached_key(|adapter| {
        let range = [192, 10, 172, 100]
            .iter()
            .position(|&first| first == adapter.address.octets()[0]);
        (adapter.kind(), adapter.is_gateway(), range, adapter.address)
    });
    adapters.dedup_by_key(|adapter| adapter.address);
    adapters
}

/// Those that are connected now.
pub fn of_this_computer() -> Vec<Adapter> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let adapters = interfaces.into_iter().filter_map(|interface| {
        let IpAddr::V4(address) = interface.ip() else {
            return None;
        };
        // Only Windows says "down". Elsewhere an unplugged adapter is merely not known to be up.
        let is_connected = interface.is_oper_up()
            || (cfg!(windows) && interface.oper_status == IfOperStatus::Unknown);
        is_connected.then(|| Adapter {
            hardware_address: interface.mac_addr.map(|address| address.0),
            name: interface.name,
            address,
        })
    });
    likeliest_first(adapters.collect())
}

#[cfg(test)]
mod tests {
    use super::NetworkKind::{Local, Mesh, Virtual, Vpn};
    use super::*;

    fn adapter(name: &str, address: &str) -> Adapter {
        Adapter {
            name: name.into(),
            address: address.parse().unwrap(),
            hardware_address: None,
        }
    }

    /// The list is in the order wanted, and is handed over backwards.
    #[track_caller]
    fn assert_ranked(wanted: &[(&str, &str, NetworkKind)]) {
        let listed = wanted.iter().rev();
        let ranked = likeliest_first(listed.map(|(name, at, _)| adapter(name, at)).collect());
        let ranked: Vec<_> = (ranked.iter())
            .map(|adapter| (adapter.name.as_str(), adapter.kind()))
            .collect();
        let wanted: Vec<_> = wanted.iter().map(|&(name, _, kind)| (name, kind)).collect();
        assert_eq!(ranked, wanted);
    }

    #[test]
    fn on_linux_the_wifi_beats_containers_and_machines() {
        assert_ranked(&[
            ("br0", "10.0.0.4", Local),
            ("wlp3s0", "172.20.10.4", Local),
            ("ztly5abcde", "192.168.192.7", Mesh),
            ("tailscale0", "100.101.102.103", Mesh),
            ("wg0", "10.8.0.2", Vpn),
            ("vboxnet0", "192.168.56.1", Virtual),
            ("virbr0", "192.168.122.1", Virtual),
            ("lxdbr0", "10.3.0.1", Virtual),
            ("docker0", "172.17.0.1", Virtual),
            ("br-3f2a9c", "172.18.0.1", Virtual),
        ]);
    }

    #[test]
    fn on_windows_the_wifi_beats_wsl_hyper_v_and_vmware() {
        assert_ranked(&[
            ("vEthernet (External)", "192.168.178.30", Local),
            ("WLAN", "10.0.0.5", Local),
            ("LAN-Verbindung* 2", "192.168.137.1", Local),
            ("Tailscale", "100.64.0.9", Mesh),
            ("NordLynx", "10.5.0.2", Vpn),
            ("VMware Network Adapter VMnet8", "192.168.40.1", Virtual),
            ("VirtualBox Host-Only Network", "192.168.56.1", Virtual),
            ("vEthernet (nat)", "172.19.0.1", Virtual),
            ("vEthernet (WSL (Hyper-V firewall))", "172.22.16.1", Virtual),
            ("vEthernet (Default Switch)", "172.28.48.1", Virtual),
        ]);
        let virtualbox = Adapter {
            hardware_address: Some([0x0a, 0, 0x27, 0, 0, 9]),
            ..adapter("Ethernet 2", "192.168.56.1")
        };
        assert_eq!(virtualbox.kind(), Virtual);
    }

    #[test]
    fn on_macos_a_tunnel_in_the_shared_range_is_a_mesh_and_a_radio_there_is_not() {
        assert_ranked(&[
            ("en0", "10.0.1.7", Local),
            ("en1", "100.70.1.8", Local),
            ("utun4", "100.88.1.2", Mesh),
            ("utun2", "192.168.250.3", Vpn),
            ("vnic0", "10.211.55.2", Virtual),
            ("bridge100", "192.168.64.1", Virtual),
        ]);
    }

    #[test]
    fn a_public_address_is_never_offered() {
        let others = [
            "127.0.0.1",
            "203.0.113.9",
            "169.254.3.3",
            "100.63.255.9",
            "100.128.0.9",
        ];
        let adapters = others.map(|address| adapter("eth0", address));
        assert_eq!(likeliest_first(adapters.into()), []);
    }
}
