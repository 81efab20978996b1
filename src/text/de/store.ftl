### Eine Kampagnendatei, die hinter dem Rücken des Tisches geändert wurde.

store-overwritten = { $file } wurde seit dem Öffnen überschrieben, vielleicht mit einer Sicherung. Diese Eingabe wurde nicht übernommen, und die Datei bleibt, wie sie ist. Starte Hardpoint neu, um mit ihr weiterzuspielen
store-replaced = { $file } wurde seit dem Öffnen durch eine andere Datei ersetzt. Diese Eingabe wurde nicht übernommen, und die neue Datei bleibt, wie sie ist. Starte Hardpoint neu, um mit ihr weiterzuspielen
store-gone = { $file } wurde seit dem Öffnen verschoben, umbenannt oder gelöscht. Diese Eingabe wurde nicht übernommen. Leg die Datei zurück, oder starte Hardpoint neu mit der Datei an ihrem jetzigen Ort
