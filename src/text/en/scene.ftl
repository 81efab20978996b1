### SpacePirates, current edition: its log, cards, spends, file keys and rulings.

## Editions

scene-key-edition = The edition: "1", the default, is fought on a hex map, and "6" is a narrated scene.
scene-error-edition = { $game } cannot be played in edition { $edition }; expected { $editions }
scene-warning-unused-key = { $game } has no use for `{ $key }`, so it is passed over

## Dice, and the pages

scene-failures =
    { $count ->
        [one] { $count } failure
       *[other] { $count } failures
    }
scene-no-dice = no dice
scene-told = { $who }: “{ $words }”
scene-turn-line =
    { $up ->
        [yes] ▶ { $who }: { $state }
       *[no] · { $who }: { $state }
    }
scene-page-tap-evens = Tap how many dice show an even number
scene-page-turns = Order of turns
scene-page-round = Round { $round } of { $rounds }
scene-page-story = The story so far
