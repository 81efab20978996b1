### Traveller is told in English, but for the list of stock ships, which every campaign shows.

traveller-file-add-by-size = Oder nach Größe suchen
traveller-file-stock-ship = { $name }, { $tons } Tonnen
traveller-file-role-patrol = Patrouille und Zoll
traveller-file-role-raider = Piraten und Söldner
traveller-file-role-trader = Händler und Linienschiffe
traveller-file-role-private = Kundschafter, Jachten und Schürfer
traveller-file-role-craft = Jäger und Beiboote
traveller-file-role-warship = Kriegsschiffe
traveller-file-role-station = Stationen
traveller-file-size-craft = Unter 100 Tonnen
traveller-file-size-small = 100 bis 300 Tonnen
traveller-file-size-medium = 400 bis 800 Tonnen
traveller-file-size-large = 1.000 Tonnen und mehr
