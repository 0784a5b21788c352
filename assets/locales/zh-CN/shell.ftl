# Model-translated from ../en.

# Words that no one job owns.

## Lists and values

quoted = “{ $text }”
list-separator = 、
clause-separator = ；
list-end = { $first }、{ $last }
list-more = 另有 { $count } 项
range = { $low } 至 { $high }
name-value = { $name }：{ $value }
undefined = 无法计算
row-count = { $count } 行

## The frame

skip-to-content = 跳到正文
main-navigation = 主导航
overview = 概览
project = 项目
project-own = 我的数据
project-example = 示例地区
invented-data = 虚构数据
language = 语言
language-name = 简体中文
date-locale = zh-CN
manual = 手册
manual-pages = 手册目录
theme = 配色
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
offline = 可离线使用，数据只留在本机。
steps = 步骤

## The first screen

home-title = 风雨来临前，摸清备灾底数
home-lead = Seawall 是一个单文件的防灾备灾工作台，无需安装，无需联网。
home-your-work = 您的工作：{ $file }
home-not-run = 文件已载入，尚无结果。
home-continue = 继续
try-example = 试用示例
use-my-file = 使用我的文件
promise-private = 数据不外传
promise-private-text = 浏览器禁止本页面访问网络，数据不会传出。
promise-honest = 用您的数据检验
promise-honest-text = 每项结果都注明模型在未见过的数据上有多准。
promise-kept = 随时自动保存
promise-kept-text = 工作可保存在浏览器中，并可用口令加密，也可存为一个文件随身携带。

## Saving

saving = 正在保存…
saved = 已于 { $time } 保存
not-saved = 未保存
storage-warning = 您的工作目前无法保存
storage-failed = 浏览器存储空间已满或被禁用。您可以继续使用，但请在关闭页面前将项目保存为文件。
storage-conflict = 另一个标签页修改或删除了本项目，Seawall 不会覆盖它。请将本页的工作另存为新项目或保存为文件，也可以刷新查看另一个标签页的工作。

## Work in progress

working = 正在处理
cancel = 取消
cancelled = 已取消
dismiss = 关闭
there-is-a-problem = 出现问题
stage-reading = 正在读取文件
stage-filling = 正在用相似行填补缺失值
stage-encoding = 正在归纳各区县的历史数据
stage-resampling = 正在整理数据并重采样
stage-training = 正在训练，并用留出的行检验
stage-checking = 正在评估结果的可靠性
stage-fitting = 正在训练最终模型
stage-explaining = 正在分析原因
stage-scoring = 正在为各地点评分
seconds-left = 还需约 { $count } 秒
minutes-left = 还需约 { $count } 分钟

## Files

choose-file = 选择文件
download-file = 下载
download-template = Excel 模板
export-excel = 导出为 Excel
export-csv = 导出为 CSV
preview = 前几行
row = 行
sheet = 工作表
as-panel = 整理为每个区县每年一行
header-row = 表头行
last-row = 末行
not-a-row-number = 请输入行号，或留空由 Seawall 自动查找。
kind-number = 数值
kind-category = 类别
kind-text = 文本
kind-date = 日期
a-question = 有一处需要确认
answer-first = 请先回答上面的问题，才能继续。
answer-decimal-point = 小数点是圆点（1,234.5）
answer-decimal-comma = 小数点是逗号（1.234,5）
answer-day-first = 日在前（31/12）
answer-month-first = 月在前（12/31）
no-notes = 没有剔除、填补或改动任何数据。

## Tables and charts

previous = 上一页
next = 下一页
rows-shown = 第 { $first } 至 { $last } 行，共 { $rows } 行
no-rows = 没有匹配项。
show-table = 以表格显示
show-chart = 以图表显示
save-png = 保存 PNG
save-svg = 保存 SVG
chart-file = seawall-图表.{ $extension }
chart-series = 系列
chart-detail = 详情

## Editing

undo = 撤销
edit = 编辑
delete = 删除
remove = 移除
import = 导入
print = 打印
remove-item = 移除“{ $name }”
saved-item = 已保存“{ $name }”
deleted-item = 已删除“{ $name }”
imported = 已导入 { $file }
not-a-number = 请输入数字。
count-of = { $count } / { $total }
label-with-unit = { $label }（{ $unit }）

## Pairwise judgements

judgements-title = 两两比较
judgement-of = “{ $item }”相对于“{ $other }”
judgements-consistent = 一致性比率为 { $ratio }。不超过 0.10 即表示各项判断基本一致。
judgements-inconsistent = 各项判断相互矛盾：一致性比率为 { $ratio }，超过 0.10
judgements-worst = 最不一致的是“{ $item }”相对于“{ $other }”，取值为 { $times }。按其他判断推算，应约为 { $implied }。
column-weight = 权重

## Settings

allowed-whole = 介于 { $low } 和 { $high } 之间的整数
allowed-decimal = 介于 { $low } 和 { $high } 之间的数
allowed-list = 最多 { $most } 个介于 1 和 { $largest } 之间的整数，用英文逗号分隔
allowed-choice = 以下之一：{ $names }
unknown-setting = 没有“{ $key }”这项设置，可用的设置有 { $keys }
reset-settings = 恢复默认设置
choice-rank = 按排名
choice-min-max = 极差标准化
choice-relu = ReLU
choice-tanh = tanh
choice-sigmoid = Sigmoid
choice-adam = Adam
choice-sgd = SGD
choice-adagrad = AdaGrad
choice-rmsprop = RMSProp
choice-wafl = WAFL
choice-cross-entropy = 交叉熵
choice-weighted = 加权交叉熵
choice-focal = 焦点损失
choice-adaptive-focal = 自适应焦点损失
choice-auto = 自动
choice-yes = 是
choice-no = 否

## The steps that every question shares

unknown = 未知
row-number = 第 { $row } 行
step-data = 数据
step-columns = 列设置
step-results = 结果
drop-title = 将表格拖到此处
drop-hint = 支持 Excel 或 CSV。文件只在本机读取，不会上传。
present-file-about = 这是当前使用的文件。载入其他文件后，现有结果会保留到重新运行为止。
shape-title = 表格要求
left-out = 未使用：{ $columns }。
roles-title = 核对主要的列
roles-hint = 以下是 Seawall 的推测，如有错误请修改。
preview-title = { $file }：{ $rows } 行，{ $columns } 列
column-use = 列
column-kind = 类型
column-values = 取值
column-gaps = 缺失
column-remark = 备注
no-gaps = 无
gaps = { $count }（{ $share }）
caution-unusable = 日期、名称和自由文本无法使用
caution-looks-like-id = 疑似代码或位置
caution-gives-away-answer = 会泄露答案
method-title = 方法与设置
setting-seed = 随机种子
setting-seed-help = 数据、设置和种子相同，结果就相同。
verdict = 结论
rater-model = 模型
stale-title = 结果已过时
stale-text = 这些结果来自 { $file }，此后文件、列或设置已有改动。
undo-changes = 撤销改动
tab-reliability = 可靠性
tab-notes = 数据说明（{ $count }）
notes-title = 剔除、填补或改动了什么
filter-grade = 显示
column-name = 名称
column-measure = 评价指标
column-test = 检验方式
column-value = 数值
column-low = 90% 区间下限
column-high = 90% 区间上限
chart-chance = 随机水平
axis-code = 方向 { $number }
sheet-help = 填写说明
sheet-reliability = 可靠性
sheet-notes = 说明
