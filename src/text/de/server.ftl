### Der Webserver: der Start, und Anfragen, die den Tisch nicht erreichen.

server-link-referee = Spielleiter
server-link-players = Spieler
server-link-display = Anzeige
server-cannot-start = der Server startet nicht: { $reason }
server-bad-public-url = --public-url besteht aus Schema und Host ohne Pfad, etwa https://table.example.org
server-port-refused = Port { $port } lässt sich nicht öffnen: { $reason }; wähle mit --port einen anderen
server-port-moved = Port { $port } ist belegt, darum ist der Tisch umgezogen, und alte Links finden ihn nicht
server-cannot-listen = der Port lässt sich nicht öffnen: { $reason }
server-no-lan = dieser Computer ist in keinem lokalen Netz, also erreicht ihn kein Handy; verbinde ihn mit dem WLAN und versuch es noch einmal
server-foreign-address = Unter dieser Adresse antwortet der Tisch nicht. Hinter einem Proxy oder Tunnel startest du ihn mit --public-url.
server-fault = das hat der Tisch nicht geschafft; nichts wurde geändert
server-busy-advising = der Ratgeber ist beschäftigt; frag gleich noch einmal
server-busy-simulating = es läuft schon eine Simulation; ihr Ergebnis erscheint hier
server-busy-uploading = der Tisch ist mit einer Simulation oder einer anderen Datei beschäftigt; versuch es gleich noch einmal
