# Model-translated from ../en.

# One message for each variant of `Problem`. Each names the cause and says what to do.

problem-in-file = { $file }：{ $problem }
problem-several = { $problems }

## Reading a file

problem-file-too-large = 文件大小为 { $megabytes } MB，上限为 { $limit } MB。请删除不需要的列或行，或拆分文件。
problem-file-unreadable = 浏览器无法打开它。请确认它是文件而不是文件夹，并在其他程序中关闭后重试。
problem-too-many-cells = 表格超过 { $limit } 个单元格的上限。请删除不需要的列或行。
problem-too-many-columns = 表格超过 { $limit } 列的上限。请让每条记录各占一行。
problem-not-a-table = 这不是 Seawall 能读取的表格。请用电子表格软件打开数据，另存为 Excel 工作簿（.xlsx）或“CSV UTF-8”。
problem-damaged-workbook = 这不是 Seawall 能打开的工作簿，可能是其他类型的文档、已损坏或设有密码。请在 Excel 中另存为不带密码的 .xlsx 文件。（{ $detail }）
problem-no-such-sheet = 没有工作表“{ $sheet }”。请从{ $sheets }中选择。
problem-empty = 文件为空。请选择含有一行列名和至少一行数据的文件。
problem-no-header = 第 { $row } 行应为列名，实际却是数据。请在它上方添加一行列名。
problem-no-rows = 列名下方没有数据。请填写表格，或检查表头行和工作表是否选对。
problem-row-too-long = 第 { $row } 行有 { $cells } 个单元格，而表头只有 { $expected } 个。可能是某个值含有逗号等分隔符。请给该值加上英文引号，或用电子表格软件重新保存。
problem-open-quote = 第 { $row } 行有一个引号未闭合，后面的内容无法读取。请删除或补全该引号。
problem-repeated-column = 有多列都名为“{ $column }”（所在列：{ $places }）。请给每列取不同的名称。
problem-ambiguous-number = “{ $column }”列第 { $row } 行的“{ $value }”中，分隔符是小数点还是千位分隔符？仅凭该列无法判断。请指定，或去掉千位分隔符后重新保存。
problem-ambiguous-date = “{ $column }”列第 { $row } 行的“{ $value }”是日在前还是月在前？仅凭该列无法判断。请指定，或把日期写成 2024-12-31 的形式。
problem-no-such-column = 没有“{ $column }”列。请从文件的这些列中选择：{ $columns }。
problem-column-has-two-roles = “{ $column }”列被指定了两种用途。请为其中一种另选一列。

## Capability

problem-choose-unit = 请选择区县名称所在的列。如果表中没有，请添加后重新载入文件。
problem-choose-grade = 请选择官方等级所在的列。如果表中没有，请添加该列，填上部分区县的等级，再重新载入文件。
problem-grade-count = 等级列需要有 2 至 10 种不同的等级，{ $count ->
    [0] 而该列没有等级，或种类远超此数
   *[other] 而该列有 { $count } 种
}。请另选一列、更正写错的等级，或把分数划分为几档。
problem-repeated-grade = 等级“{ $grade }”重复出现。请从差到好排列，每个等级只列一次。
problem-unknown-grade = “{ $column }”列含有未知等级“{ $value }”（行号：{ $rows }）。请改为{ $grades }之一，或留空。
problem-empty-cells = “{ $column }”列有空单元格（行号：{ $rows }）。请补填，或删除相应的行。
problem-unordered-period = Seawall 无法判断“{ $value }”（“{ $column }”列第 { $row } 行）的时间先后。请统一各时期的写法，如 2024、2024 Q1 或 2024-03-31。
problem-repeated-unit = “{ $unit }”出现在多行中（行号：{ $rows }）。如果分属不同年份，请选择年份所在的列；否则请只保留一行，或用代码列区分各区县。
problem-repeated-unit-period = “{ $unit }”在 { $period } 有多行数据（行号：{ $rows }）。请只保留一行；如果是不同的区县，请改用代码列。
problem-too-few-grades = 等级太少，无法学习。“{ $column }”列只有 { $units } 个区县的 { $rows } 条等级记录。请补充到至少 { $least_units } 个区县、{ $least_rows } 条记录。已评定区县达到约 30 个时，结果才较为可信。
problem-one-grade-only = “{ $column }”列的等级全是“{ $grade }”，无从区分。请添加其他等级的区县。
problem-no-indicators = 没有可供学习的指标或因子。表中至少要有一列数值或类别，大部分已填写，且各行不全相同。
problem-too-large-to-model = 表中用于建模的数据有 { $rows } 行、{ $inputs } 列，而上限为 { $most_rows } 行、{ $most_inputs } 列、{ $most_cells } 个单元格。请去掉一些列或行。
problem-training-diverged = 训练发散。请在“方法与设置”中调低学习率，或恢复默认设置。

## Hazards

problem-choose-label = 请选择表示是否发生事件的列，以及表示“已发生”的值。表中既要有发生过事件的地点，也要有未发生的地点。
problem-no-events = “{ $column }”列中没有任何一行是“{ $positive }”。请从{ $values }中选择表示事件的值。
problem-only-events = “{ $column }”列的每一行都是“{ $positive }”。请添加未发生事件的地点并作标记，例如填 0。
problem-too-few-events = 有事件的共 { $events } 行，无事件的共 { $others } 行。请补充到两类各有至少 { $least } 行。事件达到约 30 起时，结果才较为可信。
problem-too-many-classes = 标签有 { $count } 种取值，而重采样最多支持 { $limit } 种。请另选一列，或合并部分取值。
problem-one-coordinate = 只选了一个坐标。请两个都选，或都不选。
problem-not-numbers = “{ $column }”列必须是数值。请更正其中的单元格，或另选一列。
problem-scheme-unusable = 这种检验方式需要坐标或分组，且至少两个区域或分组中有事件。请选择相应的列，或改用其他检验方式。
problem-lone-row = “{ $sampler }”在同类的两行之间合成新行，而类别“{ $class }”只有一行可用于训练。请添加数据，或另选采样方法。
problem-would-delete-class = “{ $sampler }”会删去类别“{ $class }”的所有行。请另选采样方法。
problem-too-large-for-method = 对这张表，分类器“{ $method }”最多能处理 { $limit } 行，而表中有 { $rows } 行。请减少行数或因子，或改用梯度提升等其他分类器。

## Everything else

problem-bad-setting = “{ $setting }”不能是“{ $value }”，必须是{ $allowed }。
problem-bad-request = 请求无效：{ $detail }。
problem-export-failed = 无法生成文件。请尝试另一种格式。（{ $detail }）
problem-cancelled = 处理已停止，没有丢失任何内容。
problem-worker-failed = 计算意外中止，可能是内存不足。没有丢失任何内容。请关闭其他标签页后重试。（{ $detail }）
problem-stored-by-newer-version = 本项目由较新版本的 Seawall 保存，当前版本不会改动它。请打开较新的 seawall.html。您在此所做的工作可另存为新项目，或保存为文件。
problem-stored-unreadable = 无法读取已保存的项目，因此未作任何改动。您在此所做的工作可另存为新项目，或保存为文件。

## Plans

problem-in-sheet = 工作表“{ $sheet }”：{ $problem }
problem-bad-cell = “{ $column }”列第 { $row } 行的内容是“{ $value }”，应为{ $expected }。
problem-too-many-rows = 超过 { $limit } 行的上限。请去掉最早的或用处最小的行。
problem-too-many-facts = 事件中已填写的单元格将超过 { $limit } 个的上限。请去掉不需要的列。
problem-too-many-plans = 预案超过 { $limit } 份的上限。请确认该列填写的是预案编号。
problem-too-many-sections = 文档的标题超过 { $limit } 个的上限。请拆分为多份预案。
problem-too-many-region-properties = 特征“region”下的要素超过 { $limit } 个的上限。
problem-repeated-event = 事件“{ $event }”出现在多行中（行号：{ $rows }）。每起事件应只占一行，且编号不重复。
problem-not-a-property = “{ $column }”列不是数值，而为它选择的要素是数值型。请更正该列，或将它保留为自定义要素。
problem-uses-before-events = 该文件记录的是各事件使用了哪些预案，但目前还没有事件。请先导入事件。
problem-too-few-records = 检验至少需要 { $least } 起使用过预案的事件，目前只有 { $events } 起。未评分或评分不低于 6 分的预案才计入。
problem-bad-trigger = “{ $trigger }”不是有效的触发条件。请写出一个要素，可附带判断条件，如“people_trapped”“rainfall_24h >= 100”或“warning_level = orange”。
problem-not-an-ontology = 本体是含有七个工作表的 Excel 工作簿。请导出当前本体，编辑后再导入。
problem-ontology-lacks-basics = 要素“hazard”（类别型，词条取自“hazard”）和“warning_level”（类别型）缺一不可。请补回。
problem-not-a-document = 这不是 Seawall 能打开的 Word 文件，可能是旧版 .doc、已损坏或设有密码。请在 Word 中另存为 .docx，或直接粘贴文本。
problem-empty-document = 没有可用于生成预案的文本。扫描件只含文字的图片。
problem-damaged-archive = 文件已损坏或设有密码。请重新保存。（{ $detail }）
problem-unpacks-too-large = 文件解压后超过 { $limit } MB 的上限。

## What a cell should hold

expected-number = 数值
expected-number-above = 大于 { $low } 的数
expected-new-id = 不与其他行重复的编号
expected-parent = 空白，或同一分类树中另一词条的编号
expected-no-circle = 本词条的上级词条，而这些词条目前互为上级
expected-tree = “classes”或“thesauri”中某个分类树的名称，如：{ $trees }
expected-tree-name = 其他工作表未使用的分类树名称
expected-property = 某个要素的编号
expected-term = 本体中已有的名称
expected-trigger = 触发条件，如“people_trapped”“rainfall_24h >= 100”或“warning_level = orange”
expected-cue = 以下之一：degree、negation、negation-after、break、ignore、creature、person
expected-scope = 某个灾种的编号，或“region”
expected-judged = 与相邻单元格不同的特征（比较地区时则为地理要素）
expected-new-pair = 只比较一次的一对项目，而第 { $row } 行也有这一对

## Maps

problem-not-a-layer = 这不是 Seawall 能读取的图层。支持 GeoTIFF、ESRI ASCII 栅格、GeoJSON、压缩的 Shapefile 和带坐标的表格。
problem-only-companions = .prj、.dbf 等文件只是附属文件。请与对应的 .shp 或栅格一起选择，或打包为 zip。
problem-too-many-members = 压缩包中的图层文件超过 { $limit } 个的上限。
problem-damaged-layer = 文件已损坏或不完整。请重新下载或导出。（{ $detail }）
problem-unsupported-grid = Seawall 无法读取这种形式的 TIFF：{ $detail }。请另存为整型或浮点型 GeoTIFF，采用 LZW、Deflate 压缩或不压缩。
problem-grid-too-large = 栅格有 { $columns } × { $rows } 个像元，上限为 { $limit } 个。请裁剪到所需范围，或增大像元。
problem-too-many-layers = { $layers } 个图层各有 { $cells } 个像元，合计超过 { $limit } 个值的上限。请去掉一些图层，或使用较小的栅格。
problem-rotated-grid = 栅格经过旋转，各行不是自西向东排列。请先校正为普通栅格。
problem-grid-without-place = 这个 TIFF 只是图片，不含地理位置。请导出为 GeoTIFF。
problem-unreadable-projection = 它的 .prj 文件没有描述坐标系。请重新导出图层，或不带 .prj 载入。
problem-projections-differ = 一个图层采用 { $first }，另一个采用 { $second }，Seawall 无法在两者之间转换。请将各图层保存为同一坐标系，只要一致，任何坐标系均可。
problem-no-shapes = 其中没有带位置的点、线或面。
problem-no-coordinates = Seawall 无法判断{ $columns }中哪些列是坐标。请将坐标列命名为“x”和“y”，或“经度”和“纬度”，并确认其中是十进制数。
problem-no-such-layer = 没有图层“{ $layer }”。请从{ $layers }中选择。
problem-no-grid = 制图至少需要一个栅格，最好是高程。
problem-no-inventory = 制图需要从历史事件中学习。请添加含各事件 x、y 坐标的表格，或以 GeoJSON、压缩的 Shapefile 提供事件的点位或轮廓。
problem-layer-off-grid = “{ $layer }”在地图范围内没有数据。请检查它是否覆盖同一区域，以及坐标系是否正确。
problem-too-many-categories = “{ $layer }”不能作为类别：类别须为整数或名称，且不超过 { $limit } 种。请改设为数值，或另选属性。
problem-events-swapped = 没有事件落在栅格内，但互换 x 和 y 后就能落入。请检查哪一列是经度或东坐标。
problem-events-off-grid = { $count } 起事件都不在栅格内（栅格坐标系：{ $system }）。事件可能采用了其他投影，或 x、y 颠倒。
problem-events-all-on-no-data = 每起事件所在位置都有图层缺少数据。可能是事件采用了其他投影或 x、y 颠倒，也可能是某个图层覆盖的是其他区域。
problem-bad-breaks = 每一级的起点必须高于前一级，且在 0 至 100% 之间。
problem-rival-not-a-grid = 用于对比的地图必须是栅格：GeoTIFF 或 ESRI ASCII。
bad-frame = 大小或位置不合理
header-lacks = 文件头缺少“{ $name }”
not-a-grid-value = 第 { $row } 行的“{ $value }”不是数值
wrong-value-count = 实有 { $count } 个值，而文件头声明有 { $expected } 个
cut-short = 有一条记录不完整
bits-a-value = 每个值 { $bits } 位
sparse-blocks = 省略了部分数据块（SPARSE_OK 的写法）
problem-choose-population = 请选择人口列，或取消勾选“每千人”。
problem-directions-needed = 请在下方指明这些指标是越高越好还是越低越好，或将其排除：{ $columns }。
problem-bad-goalposts = “{ $column }”的两个基准值都要填写，且 10 分基准值必须在较好的一侧。
problem-indicators-missing = 该文件缺少模型所需的列：{ $columns }。请按相同的名称添加，单元格可以留空。

## Projects

problem-not-a-project = 这不是 Seawall 项目文件，或文件已损坏。请选择名称以 .seawall 结尾的文件。
problem-project-by-newer-version = 该项目由较新版本的 Seawall 保存，未作任何改动。请用较新的 seawall.html 打开。
problem-project-too-large = 项目超过了项目文件 { $limit } MB 的上限。请在各自的页面中导出结果。
problem-wrong-passphrase = 这不是本项目的口令。
problem-no-encryption = 浏览器在此地址下不提供加密功能。请从本地文件或通过 https 打开 Seawall。
problem-storage-unavailable = 浏览器存储空间已满或被禁用，因此未作任何改动。
problem-other-columns = 它的大部分列不在表格中：{ $columns }。请改用与表格相同的表头，再重新添加该文件。
problem-no-results = 本项目还没有结果。请先运行一项分析。

## The overview and lessons

problem-not-facts = 需要一列区县名称或代码，以及一列人口、费用之类的数值。
problem-negative-amount = “{ $column }”列第 { $row } 行的值小于 0。请更正，或另选一列。
problem-repeated-district = 有多行与“{ $name }”匹配。每个区县请只保留一行。
problem-bad-lesson-code = 这不是有效的课堂代码。代码形如 2BAA7，依次为课程序号、几个字母和一个数。
