# Model-translated from ../en.

# Projects, how they are kept, and changes to a table.

projects = 项目管理
this-project = 本项目
all-projects = 全部项目
other-projects = 其他项目
project-name = 项目名称
name-needed = 请输入名称。
project-new-name = 新项目
project-copy-name = { $name }（副本）
new-project = 新建项目
duplicate = 创建副本
in-browser = 本浏览器中的项目
is-open = 当前已打开
open = 打开
open-item = 打开“{ $name }”
delete-item = 删除“{ $name }”
keep-as-new = 另存为新项目
try-again = 重试

## Files

save-project = 保存为文件
copy-never = 尚未保存为文件。
copy-current = 上次保存为文件：{ $time }。
copy-behind = 上次保存为文件：{ $time }。此后已有改动。
project-file-about = { $copy }浏览器可能不经提示就清空存储，请留一份文件。文件包含数据、设置、模型和结果，可在任何电脑上打开，不设口令。
open-project = 打开项目文件
open-project-hint = .seawall 文件将作为新项目打开，不会替换任何内容。
export-all = 全部结果导出为 Excel
all-results-file = { $name }-结果.xlsx
own-copy-title = 离线使用 Seawall
own-copy-hint = Seawall 只有一个文件，双击即可打开。副本不含您的任何数据。
save-own-copy = 保存 Seawall 副本

## Privacy

keep-title = 将这些工作保存在浏览器中？
keep-hint = 在您选择之前，不会存储任何内容。使用这台电脑的其他人，以及在本机打开的其他 HTML 文件，可能读取到浏览器保存的内容。
keep-passphrase = 设置口令
keep-passphrase-about = 加密保存。一旦忘记口令，任何人都无法恢复。
keep-plain = 不设口令
keep-plain-about = 适用于公开数据，或只有您使用的电脑。
keep-not = 不保存
keep-not-about = 除非保存为文件，否则关闭页面后即丢失。
keep-confirm = 确认
passphrase = 口令
passphrase-again = 再次输入口令
passphrase-short = 请至少使用 { $least } 个字符，最好是几个互不相关的词。
passphrases-differ = 两次输入的口令不一致，请重新输入。
kept-passphrase = 已用口令加密保存在本浏览器中，只有名称和日期未加密。
kept-plain = 已保存在本浏览器中，未设口令。
kept-not = 未保存在本浏览器中。
change-keeping = 更改保存方式
locked = 已锁定
locked-title = “{ $name }”已锁定
locked-hint = 请输入口令。如果忘记了，可以打开项目文件，或新建项目。
unlock = 解锁
erase-title = 不留痕迹
erase-hint = 清除 Seawall 在本浏览器中的所有项目和设置。已保存的文件不受影响。
erase = 全部清除
erase-question = 清除所有项目？
erase-warning = 此操作无法撤销，其他人在本浏览器中的项目也会一并清除。
erase-confirm = 确认全部清除

## Pasting and correcting

paste-hint = 也可以在 Excel 中连同表头复制单元格，按 Ctrl+V 粘贴到此处。
pasted-file = 粘贴的单元格.txt
correct-cells = 更正单元格
correct-hint = 直接在单元格中修改。您的文件不会改动，各处更正会列在数据说明中。
find-row = 按行号或文字查找行
cell-label = { $column }，第 { $row } 行
add-year = 添加一年
add-rows = 添加行
add-rows-title = 将新增的行拖到此处
add-rows-hint = 表头须与原表相同。
added-period = 新增行的年份
added-period-hint = 新增的行没有“{ $column }”列时使用。
undo-correction = 撤销第 { $row } 行的更正
undo-added = 移除来自 { $file } 的行
save-table = 保存修改后的表格
changed-table-file = { $source }-已修改.xlsx
changes-left-title = 对 { $file } 的修改已搁置
changes-left-text = 这些更正和添加的行目前未被使用。
changes-left-return = 恢复这些修改
