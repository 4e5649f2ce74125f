dice: 4dF
ties: win
outcomes: {style: 3.., success: 1..2, tie: 0, fail: ..-1}
wins: [style, success]
tally: {shifts: "max(0, margin)"}
