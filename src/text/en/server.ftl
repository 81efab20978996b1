### The web server: listening, and requests that it will not pass on to the table.

## Starting

server-link-referee = Referee
server-link-players = Players
server-link-display = Display
server-cannot-start = cannot start the server: { $reason }
server-bad-public-url = --public-url is a scheme and a host with no path, such as https://table.example.org
server-port-refused = cannot listen on port { $port }: { $reason }; choose another with --port
server-port-moved = port { $port } is taken, so the table has moved, and old links will not find it
server-cannot-listen = cannot listen: { $reason }
server-no-lan = this computer is on no local network, so phones cannot reach it; join the Wi-Fi and try again

## Requests

server-foreign-address = This table does not answer to that address. Behind a proxy or a tunnel, start it with --public-url.
server-fault = the table could not do that; nothing was changed
server-busy-advising = the adviser is busy; ask again in a moment
server-busy-simulating = a simulation is running already; its answer will appear here
server-busy-uploading = the table is busy with a simulation or another file; try again in a moment
