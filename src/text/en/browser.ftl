### The one page: Hardpoint in a browser, with no program behind it.

## Starting

browser-starting = Starting…
browser-no-script = This page needs JavaScript, which is switched off.
browser-unsupported = Hardpoint cannot start in this browser
browser-unsupported-text = It needs Chrome or Edge 111, Firefox 121 or Safari 16.4, or a later one, with WebAssembly switched on.
browser-unreadable = The stored campaign cannot be opened
browser-unreadable-text = It is left as it is. You can download it, and begin a new campaign beside it.
browser-begin-anew = Begin a new campaign

## Storage

browser-unsaved = Not saved.
browser-storage-refused = This browser does not let the page store anything. You can play on, but download the campaign before you close the tab.
browser-storage-full = This browser's storage is full. You can play on, but download the campaign before you close the tab.
browser-download = Download the campaign
browser-dismiss = Close

## Other tabs and windows

browser-elsewhere = The campaign is open in another tab
browser-elsewhere-text = One tab at a time can play it. You can close this one, or bring the campaign back here as it now stands.
browser-use-here = Play here
browser-no-referee = Waiting for the referee
browser-no-referee-text = The display shows the battle as soon as Hardpoint is open in another window of this browser.
browser-open-referee = Open the referee's screen

## Simulating

browser-simulating = Simulating…
browser-stop = Stop
browser-stopped = The simulation was stopped.

## Seats

browser-phones-heading = Phones need the Hardpoint program
browser-phones-why = This page runs in your browser alone, and no other device can reach it. Here you give every order from the Battle screen, and the players follow on the display.
browser-phones-how = To let players crew their stations from phones:
browser-phones-download = Download your campaign.
browser-phones-start = Start the Hardpoint program, and open the file on its Campaign page.
browser-phones-scan = Its Seats page shows a code for the players to scan. A battle goes on where it stands.
browser-display-heading = The display
browser-display-about = It shows the battle as the players may see it, in a second window. Drag that to the television and make it fill the screen. This tab has to stay open.
browser-display-open = Open the display

## An encounter as a link

browser-link-heading = Share as a link
browser-link-label = A link to this encounter
browser-link-copy = Copy
browser-link-copied = Copied
browser-link-about = The link holds the whole encounter, hidden ships too, and nothing else of your campaign.
browser-link-local = It names a file on this computer, so others paste it below, in their own copy of the page.
browser-link-too-large = This encounter is too large for a link. Download it as a file.
browser-link-paste = A link that you were sent
browser-link-open = Open
browser-link-file = the link
browser-link-damaged = this link holds no encounter, or has been cut short; ask for it again, or for the encounter as a file
browser-link-limit = this link holds more than { $limit } KiB, and was not opened; ask for the encounter as a file
browser-link-added = “{ $title }” has been added to your encounters. Nothing of yours was changed.
browser-link-known = You have “{ $title }” already, and it is open.
