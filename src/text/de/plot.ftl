## Any game

plot-seen-from = Der Kampf aus der Sicht von { $ship }
plot-ship =
    { $count ->
        [one] { $name } ({ $side }): { $facts }
       *[other] { $name }, { $count } Schiffe ({ $side }): { $facts }
    }
plot-health = { $label } { $left } von { $whole }
plot-harm = { $place } { $amount }
plot-others = Andere
plot-out = Ausgeschieden
plot-link = { $link }: { $one } an { $other }
plot-docked = Angedockt
plot-boarding = Entern

## A hex map

plot-weapon-range = { $weapon } { $range }
plot-hexes-away =
    { $hexes ->
        [one] { $arrow } 1 Feld
       *[other] { $arrow } { $hexes } Felder
    }

## A scene

plot-turns = Reihenfolge
plot-round-of = Runde { $round } von { $rounds }
plot-ahead = Vorn: { $side }
plot-level = Gleichauf
