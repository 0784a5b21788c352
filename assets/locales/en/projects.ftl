# Projects, how they are kept, and changes to a table.

projects = Projects
this-project = This project
all-projects = All projects
other-projects = Other projects
project-name = Project name
name-needed = Type a name.
project-new-name = New project
project-copy-name = { $name } (copy)
new-project = Start a new project
duplicate = Duplicate
in-browser = In this browser
is-open = Open now
open = Open
open-item = Open { $name }
delete-item = Delete { $name }
keep-as-new = Keep as a new project
try-again = Try again

## Files

save-project = Save to a file
copy-never = Never saved to a file.
copy-current = Last saved to a file: { $time }.
copy-behind = Last saved to a file: { $time }. It has changed since.
project-file-about = { $copy } A browser can clear its storage without warning, so keep a file. It holds the data, settings, models and results, opens on any computer, and has no passphrase.
open-project = Open a project file
open-project-hint = A .seawall file opens as a new project, and replaces nothing.
export-all = All results in Excel
all-results-file = { $name }-results.xlsx
own-copy-title = Use Seawall offline
own-copy-hint = Seawall is one file that opens by double-click. The copy holds none of your data.
save-own-copy = Save a copy of Seawall

## Privacy

keep-title = Keep this work in the browser?
keep-hint = Until you choose, nothing is stored. Other people who use this computer, and other HTML files opened on it, may be able to read what the browser keeps.
keep-passphrase = With a passphrase
keep-passphrase-about = Encrypted. If you forget the passphrase, nobody can recover the work.
keep-plain = Without a passphrase
keep-plain-about = For public data, or a computer that only you use.
keep-not = Do not keep it
keep-not-about = It is gone when you close the page, unless you save it to a file.
keep-confirm = Confirm
passphrase = Passphrase
passphrase-again = Passphrase again
passphrase-short = Use at least { $least } characters. A few unrelated words are best.
passphrases-differ = The two passphrases differ. Type them again.
kept-passphrase = Kept in this browser with a passphrase. Only its name and dates are not encrypted.
kept-plain = Kept in this browser without a passphrase.
kept-not = Not kept in this browser.
change-keeping = Change how it is kept
locked = Locked
locked-title = “{ $name }” is locked
locked-hint = Type its passphrase. If you have forgotten it, open a project file, or start a new project.
unlock = Unlock
erase-title = Leave nothing behind
erase-hint = Removes every project and setting that Seawall has in this browser. Files that you saved stay where they are.
erase = Erase everything
erase-question = Erase all projects?
erase-warning = This cannot be undone, and it takes other people’s projects in this browser too.
erase-confirm = Yes, erase them all

## Pasting and correcting

paste-hint = Or copy cells in Excel, with their headings, and paste them here with Ctrl+V.
pasted-file = Pasted cells.txt
correct-cells = Correct cells
correct-hint = Type over a cell. Your file is not changed, and corrections are listed in the notes.
find-row = Find a row by its number or text
cell-label = { $column }, row { $row }
add-year = Add a year
add-rows = Add rows
add-rows-title = Drop the new rows here
add-rows-hint = They need the same headings as the table.
added-period = Year of the new rows
added-period-hint = Used if they have no column “{ $column }”.
undo-correction = Undo the correction in row { $row }
undo-added = Take out the rows of { $file }
save-table = Save the changed table
changed-table-file = { $source }-changed.xlsx
changes-left-title = Your changes to { $file } are set aside
changes-left-text = Those corrections and added rows are not in use now.
changes-left-return = Go back to them
