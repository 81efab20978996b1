common-decimal = { $whole },{ $fraction }
common-percentage = { $figure } %
