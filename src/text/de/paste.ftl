### Ein eingefügter Werteblock oder Charakter.

## Seine Zeilen

paste-mark =
    { $mark ->
        [used] verwendet
       *[ignored] übergangen
        [partly] teils verwendet
        [not_understood] nicht verstanden
    }
paste-text = Dein Text
paste-understood = So wurde er verstanden
paste-more-lines = { $count } weitere Zeilen werden nicht gezeigt.
paste-for-players =
    { $count ->
        [one] Als Schiff der Spieler hinzufügen
       *[other] Als Schiffe der Spieler hinzufügen
    }
paste-for-players-instead = Für die Spieler, anstelle von „{ $starter }“
paste-for-enemy-instead = Für die Gegner, anstelle von „{ $starter }“
paste-opposed = „{ $ours }“ für die Spieler, als Gegner: { $theirs }
paste-heading = Das Gelesene verwenden?
paste-people = { $count } Personen
paste-people-as = { $count } × { $role }
paste-quoted = „{ $words }“
paste-more = { $count } weitere
paste-not-understood = weggelassen, weil nicht verstanden: { $words }
paste-too-many-lines = { $file } hat mehr als die erlaubten { $limit } Zeilen; füge nur die Schiffe ein
paste-long-tag = { $file } hat ein Tag mit mehr als den erlaubten { $limit } Attributen
