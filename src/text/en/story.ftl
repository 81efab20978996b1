### The story to keep: the replay, its file, and a round for a group's chat.

story-replay = Replay
story-play = Play
story-pause = Pause
story-round = Round
story-round-before = The round before
story-round-after = The next round
story-every-line = With misses and manoeuvres
story-not-plotted = Where the ships stood in this round was not recorded.
story-more-lines =
    { $count ->
        [one] And one more line in the log.
       *[other] And { $count } more lines in the log.
    }
story-more-rounds =
    { $count ->
        [one] One quieter round is left out.
       *[other] { $count } quieter rounds are left out.
    }
story-download = Download
story-download-about =
    { $players ->
        [yes] One file with this sheet and the replay. It holds no secret, so you can send it to the group.
       *[no] One file with this sheet and the replay. It holds your secrets: send the group the players' copy.
    }

## Copy for chat

story-copy = Copy for chat
story-copy-about = Round { $round }, as the players know it
story-copied = Round { $round } is copied
story-copy-by-hand = The browser would not copy this. It is selected for you to copy.
