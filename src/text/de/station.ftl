### Die Station eines Spielers, und die Befehle, die der Spielleiter mit denselben Mitteln gibt.

## Rund um das Instrument

station-your-go = Du bist dran
station-waiting = Warten auf
station-tab-ship = Schiff
station-tab-settings = Optionen
station-this-phone = Dieses Gerät
station-when-asked = Wenn du dran bist
station-chime = Klingeln
station-buzz = Vibrieren
station-language-and-theme = Sprache und Farben
station-posts = Posten
station-crew = Crew
station-other-posts = Deine anderen Befehle
station-more = Mehr
station-hail = Funk
station-others = Weitere

## Instrumente

station-command = Kommando
station-order-of-play = Die Reihenfolge
station-crew-orders = Die bisherigen Befehle der Crew
station-choosing = wählt noch
station-hindered = { $post }: { $why }.
station-boarding = Entern
station-map-legend = Die Zahl ist der Abstand zum nächsten Gegner. Helle Felder sind in Reichweite.
station-against = gegen
station-spend = Deine Würfel
station-tap-a-system = Tippe ein System an
station-schematic = Die Systeme des Schiffs
station-system-dark = außer Betrieb
station-system-unpowered = ohne Energie
station-glitch = Macke { $slot }
station-kick = Dagegen treten
station-damage = { $damage } Schaden
station-down = Ausgefallen: { $effect }

## Der eigene Wurf

station-rolled = Wurf von { $who }
station-dice = Würfel: { $shown }
station-hit = Treffer
station-miss = Daneben
station-no-effect = Reicht nicht
station-check =
    { $passed ->
        [yes] Geschafft
       *[no] Kein Glück
    }
station-successes =
    { $count ->
        [one] Erfolg
       *[other] Erfolge
    }
station-enlarge = Den ganzen Wurf zeigen
station-carry-on = Weiter

## Zwischen den Kämpfen

station-since-the-battle = jetzt
station-seat-gone = Der Spielleiter hat die Crew geändert, und deinen Platz gibt es nicht mehr.
station-next-seat = Im nächsten Kampf: { $seats }
station-keep = Für die nächsten Runden beibehalten
station-kept = Gilt von Runde zu Runde
station-ask-again = Nächste Runde wieder fragen
