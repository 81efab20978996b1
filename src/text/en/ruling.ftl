### A referee's rulings: their forms, their sentences in the log, and their refusals.
