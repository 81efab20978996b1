#!/bin/sh
# Starts Hardpoint in a window of its own. It belongs in the same folder as the program.

launcher=$(readlink -f "$0" 2>/dev/null) || launcher=$0

# A file manager gives a program no window, and without one it could be neither read nor stopped.
if [ ! -t 0 ] && [ -z "$HARDPOINT_LAUNCHER" ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in xdg-terminal-exec "ptyxis --" "gnome-terminal --" "kgx --" "konsole -e" "xfce4-terminal -x" \
    "mate-terminal -x" "x-terminal-emulator -e" "alacritty -e" kitty foot "xterm -e"; do
    if command -v "${terminal%% *}" >/dev/null; then
      # shellcheck disable=SC2086
      exec $terminal env HARDPOINT_LAUNCHER=1 sh "$launcher"
    fi
  done
fi

export HARDPOINT_LAUNCHER=1
exec "$(dirname "$launcher")/hardpoint"
