### A campaign file that was changed behind the table's back.

store-overwritten = { $file } has been overwritten since it was opened, perhaps with a backup. This input was not taken, and the file is left as it is. Start Hardpoint again to go on from it
store-replaced = { $file } has been replaced by another file since it was opened. This input was not taken, and the new file is left as it is. Start Hardpoint again to go on from it
store-gone = { $file } has been moved, renamed or deleted since it was opened. This input was not taken. Move it back to go on, or start Hardpoint again with the file where it now is
