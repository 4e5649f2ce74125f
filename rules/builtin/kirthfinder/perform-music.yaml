skills:
  perform-music:
    name: Perform (Music)
    ability: Cha
    kind: instrument
    line: 1982
    take20: no
    passive: no
    tasks:
      play-music:
        name: Play or sing for a day's money
        kind: [audience, busking]
        tiers: {routine: 10, enjoyable: 15, great: 20, memorable: 25, extraordinary: 30}
        line: 1899
      countersong: {name: Countersong, kind: by-save, dc: save_dc, line: 1996, note: Your result stands in for a listener's save.}
      countersong-or-save: {name: "Countersong, or the listener's own save", kind: by-save, procedure: song-or-save, dc: save_dc, line: 1996}
      countersong-ongoing:
        name: Break a lasting effect by countersong
        kind: by-save
        procedure: retry
        dc: save_dc
        trained_only: yes
        settings: {tries: {default: "max(1, ranks)", note: "A try each round, for as many rounds as you have ranks."}}
        tally: {rounds: 1}
        line: 1996
      spoil-performance: {name: Spoil another's performance, opposed: Perform, ties: win, line: 1998}

procedures:
  song-or-save:
    name: The better of song and save
    note: The listener uses your result or their own save, whichever is higher.
    line: 1996
    settings:
      save_bonus: {default: 3, note: The listener's save bonus.}
    steps:
      sing:
        then:
          - {when: success, end: success}
          - {next: save}
      save:
        bonus: save_bonus
        then:
          - {when: success, end: own-save}
          - {end: failure}
    wins: [success, own-save]
    meanings: {own-save: "the song falls short, but the save is made"}
