### The web server: listening, and requests that it will not pass on to the table.

## Starting

server-link-referee = Referee
server-link-players = Players
server-link-display = Display
server-cannot-start = cannot start the server: { $reason }
server-bad-public-url = --public-url is a scheme and a host with no path, such as https://table.example.org; the table needs a host name or a port of its own
server-port-refused = cannot listen on port { $port }: { $reason }; choose another with --port
server-port-moved = port { $port } is taken, so the table has moved, and old links will not find it
server-cannot-listen = cannot listen: { $reason }
server-no-lan = this computer is on no local network, so phones cannot reach it; join the Wi-Fi and try again

## Requests

server-fault = the table could not do that; nothing was changed
server-busy-advising = the adviser is busy; ask again in a moment
server-busy-simulating = a simulation is running already; its answer will appear here
server-busy-uploading = the table is busy with a simulation or another file; try again in a moment

## A window of its own

server-window-running = Hardpoint is running. Keep this window open while you play. To stop, close it: nothing is lost.
server-window-no-browser = If no browser has opened, copy the referee's link into one.
server-window-running-already = Hardpoint is running already, in another window. Your table is at { $link }
server-window-move-campaign = To start without that campaign, move its file to another folder, and start Hardpoint again.
server-window-press-enter = Press Enter to close this window.

## A proxy or a tunnel that is set up wrongly

server-proxy-unknown-host = This table was reached as { $host }, a name that it has not been told of. If that is your proxy, tunnel or computer, start the table with --public-url { $url }
server-proxy-other-host = This table was reached as { $host }, which is not the host in its --public-url. If that is the address in the browser, start the table with --public-url { $url } instead. If not, have the proxy pass the Host header on unchanged.
server-proxy-host-replaced = The proxy gives { $host } as the Host, but the browser asked for { $typed }. Have the proxy pass the Host header on unchanged, and name that address in --public-url.
server-proxy-no-host = This request has no Host header that the table can read. Have the proxy pass the browser's on unchanged.
server-proxy-unknown-origin = This page was opened at { $origin }, but the table was asked as http://{ $host }, and has not been told of a proxy in between. If that proxy or tunnel is yours, start the table with --public-url { $origin }
server-proxy-other-scheme = This page was opened at { $origin }, but the table expects { $public }: one has http and the other https. Open that address, or start the table with --public-url { $origin }
server-proxy-other-origin = This page was opened at { $origin }, but the table expects { $public }, and takes orders from no other. Open that address; or, if the first is yours, start the table with --public-url { $origin }
server-proxy-no-origin = This request does not say which page it came from. Open the table's link in a tab of its own, and have any proxy pass the Origin header on unchanged.
server-proxy-unstyled = The table's styles did not load. If a proxy puts it under a path, give it a host name or a port of its own.
server-proxy-limit = The proxy refuses a file of this size. Raise its limit on uploads.
server-proxy-prefix = The proxy puts this table under { $prefix }, but it works only at the root of a host name. Give it a name or a port of its own, and name that in --public-url.

## The address in the join code

server-network-local = Wi-Fi or cable
server-network-mesh = mesh VPN, for phones that have joined it
server-network-vpn = VPN, which phones seldom share
server-network-virtual = virtual, inside this computer
server-address-gone = this computer no longer has that address; look for networks again
server-phones-none-yet = No phone has reached the table yet
server-phones-arrived = Phones can reach the table
server-phones-virtual = The code names a virtual network. Phones cannot usually reach one: join the Wi-Fi, and look for networks again.
server-phones-named = in the code
server-phones-reached = a device has connected
server-phones-use = Use this one
server-phones-help = A phone does not get through?
server-phones-same-wifi = Put the phone on the same Wi-Fi as this computer, and switch its mobile data off. If several addresses are listed above, try the next.
server-phones-firewall-windows = Let Hardpoint through the firewall: in Windows Security, open “Firewall & network protection”, then “Allow an app through firewall”. Windows counts a new Wi-Fi as public, so tick that column, or make the network private.
server-phones-firewall-macos = Let Hardpoint through the firewall: in System Settings, open Network, Firewall and Options, and allow its incoming connections.
server-phones-firewall-linux = If this computer has a firewall, open the link's TCP port in it. Phones cannot see into WSL or a container, so run Hardpoint outside them.
server-phones-kept-apart = Networks for guests, and those of hotels and schools, keep devices apart. Switch on one phone's hotspot, and have this computer and the other phones join it.
server-phones-vpn = A VPN on this computer or on the phone may shut out the local network. Pause it.
server-phones-moved = If this computer has joined another network since phones were let in, the code is out of date.
server-phones-look-again = Look for networks again

## Campaign files

server-files-current = This campaign
server-files-first = default
server-files-download = Download it
server-files-open = Open a campaign file
server-files-nothing-replaced = A file that you open is added to your campaigns, and replaces none.
server-files-others = Your other campaigns
server-files-switch = Switch
server-files-switch-to = Switch to { $name }
server-files-new = Name of a new campaign
server-files-begin = Begin it
server-files-folder = Your campaigns are saved as you play, in { $folder }
server-files-leave-question = Leave this campaign? It is saved, and its players' links work again when you come back to it.
server-files-none = this table keeps no other campaigns
server-files-missing = there is no longer a campaign called { $name }
server-files-needs-name = give the new campaign a name
server-files-taken = you have a campaign called { $name } already; choose another name
server-files-too-large = a campaign of more than { $most } MiB cannot be opened from a page; copy it into the folder of your campaigns
