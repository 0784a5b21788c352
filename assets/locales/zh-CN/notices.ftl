# Model-translated from ../en.

# One message for each variant of `Notice`: what was dropped, filled, guessed or changed.

## Reading a file

notice-encoding = 文本已按 { $encoding } 编码读取。如有乱码，请将文件另存为“CSV UTF-8”。
notice-damaged-text = 部分字符无法读取，显示为“�”。将文件另存为“CSV UTF-8”即可保留这些字符。
notice-sheet-chosen = 已读取工作表“{ $sheet }”。工作簿中还有{ $others }。
notice-merged-cells = 已将 { $count } 处合并单元格的值复制到各自的整个合并区域。
notice-formulas-without-result = { $count } 个公式（首个位于 { $cell }）没有保存计算结果，已按空值读取。请用 Excel 打开并保存工作簿，以完成计算。
notice-rows-above-header = 已略去表头（第 { $header } 行）上方的 { $count } 行。
notice-two-row-header = 第 { $rows } 行均已作为表头读取。
notice-rows-left-out = 有 { $rows_count } 行属于合计、注释或其他非表格内容，已略去（行号：{ $rows }）。
notice-blank-rows = 已跳过 { $count } 个空行。
notice-short-rows = 有 { $rows_count } 行的单元格少于表头（行号：{ $rows }），末尾缺少的单元格已按空值读取。
notice-unnamed-column = 有一列没有名称，此处称为“{ $column }”。
notice-missing-markers = { $columns }中有 { $count } 个“NA”“-”之类的单元格，已按缺失值读取。
notice-unreadable-cells = “{ $column }”列有 { $count } 个单元格无法读取，按缺失值处理。首个是第 { $row } 行的“{ $value }”。
notice-decimal-commas = { $columns }中的逗号已按小数点读取。
notice-mixed-decimal-marks = “{ $column }”列混用圆点和逗号作小数点。请检查第 { $row } 行的“{ $value }”。
notice-unit-removed = 已去掉“{ $column }”列各数值后的“{ $unit }”。

## Capability

notice-totals-left-out = 有 { $rows_count } 行是合计而不是区县，已略去（行号：{ $rows }）。
notice-spellings-merged = “{ $column }”列有 { $count } 个名称与其他名称仅大小写或空格不同。例如，“{ $second }”已按“{ $first }”读取。
notice-not-indicators = 日期、名称和自由文本不能用于建模，因此已排除{ $columns }。
notice-looks-like-id = “{ $column }”列像是代码或位置，而不是测量值。除非确为测量值，否则请将其排除。
notice-gives-away-answer = 仅凭“{ $column }”列就能得出答案。如果它是事后才知道的（如评定等级所依据的分数），请将其排除，否则模型会显得比实际更好。
notice-sparse-indicators = 有 { $columns_count } 列缺失超过 { $percent }%，已排除：{ $columns }。
notice-constant-indicators = 有 { $columns_count } 列的取值始终不变，已排除：{ $columns }。
notice-gaps-filled = { $rows } 行中的 { $cells } 个缺失值已根据最相似的 { $neighbors } 行填补。
notice-rows-without-values = 有 { $count } 行没有任何值，其结果主要依据平均值得出。
notice-donors-sampled = 表格较大，因此只在随机抽取的 { $count } 行中查找相似行。
notice-unused-grades = 没有任何一行的等级是{ $grades }，因此模型不会给出相应等级。
notice-fewer-folds = 已评定的区县太少，因此模型检验分为 { $folds } 折，而不是 5 折。
notice-dead-code-units = 自编码器编码的 { $size } 个维度中，有 { $dead } 个在所有行上都相同，不含任何信息。改用 tanh 激活函数可避免此问题。
notice-code-learned-nothing = 自编码器重建历史数据的效果与直接取各指标的均值相差无几，因此其编码所含信息很少。
notice-one-answer-for-all = 模型把每一行都评为“{ $grade }”，没有学会区分各等级。
notice-repeats-last-grade = 只有 { $pairs } 条等级记录之前还有同一区县的等级，不足以学习等级的变化规律。各区县将沿用上次的官方等级，除非现有指标明显与之不符。

## Hazards

notice-unlabelled-rows = 有 { $count } 行的“{ $column }”列为空，已略去。空单元格不等于“无事件”。
notice-other-labels = “{ $positive }”表示事件，{ $values }均视为无事件。
notice-unplaced-rows = 有 { $count } 行没有位置，未在地图上显示。
notice-random-folds = 没有坐标或分组，因此用随机抽取的行检验模型。如果各行位置相近或属于同一场风暴，模型在新地点的表现会比检验结果差。
notice-events-too-clustered = 事件全部集中在一个分组或区域，因此用随机抽取的行检验模型。模型在别处的表现可能差很多。
notice-fewer-event-folds = 有事件的行或分组太少，因此模型检验分为 { $folds } 折，而不是 5 折。
notice-fewer-neighbors = 类别“{ $class }”的行太少，因此合成新行时使用 { $neighbors } 个近邻，而不是 5 个。
notice-no-border = 类别“{ $class }”没有任何一行位于与其他类别的边界上，因此合成新行时同等使用了该类的所有行。
notice-not-selected = 特征选择排除了{ $columns }。
notice-new-category = “{ $column }”列有 { $rows_count } 行含有模型未见过的值，如“{ $value }”（行号：{ $rows }），已按缺失值处理。
notice-scored-gaps = 待评分各行中的 { $cells } 个缺失值已根据相似的训练行填补。

## Plans

notice-own-properties = 本体中没有{ $columns }，因此作为自定义要素处理：数值按排名比较，代码按是否相同比较。
notice-not-that-property = “{ $column }”列的名称与“{ $property }”相近，但取值的类型或单位不同，因此单独保留。
notice-unknown-classes = “{ $column }”列中的{ $values }不在本体中。这类值只与相同的值匹配。
notice-shares-as-percent = “{ $column }”列已按比例读取，即 0.35 记为 35%。
notice-stray-uses = 已略去 { $count } 条使用记录，因为对应的事件不在历史事件中：{ $events }。
notice-repeated-uses = 有 { $count } 条使用记录与先前记录的事件、预案和使用方式相同，已替换先前的记录。
notice-events-updated = 有 { $count } 起事件已存在。文件中的值将替换原值，文件中留空的项保留原值。
notice-plans-column-ignored = 已排除“{ $column }”列，因为所用预案由单独的文件提供。
notice-not-in-past-events = 历史事件均未填写{ $columns }，因此未作比较。
notice-ranked-by-tags = 历史事件均没有预案记录，因此排序依据的是模板（由模型编写）的标签：灾种、预警级别和触发条件。
notice-no-close-neighbor = 有 { $count } 起事件没有相近的历史事件，其排序依据整体记录和已有的标签。

## Maps

notice-taken-for-degrees = “{ $layer }”未注明坐标系，其坐标已按经纬度处理。
notice-system-assumed = “{ $layer }”和地图栅格中只有一方注明了坐标系，已按两者相同处理。
notice-resampled = “{ $layer }”已重采样到地图的像元。
notice-cells-without-data = “{ $layer }”在地图的 { $cells } 个像元上没有数据，地图在这些位置也没有数据。
notice-terrain-derived = 坡度、曲率和坡向由“{ $layer }”算得，该图层被视为以米为单位的高程。
notice-only-event-rows = “{ $column }”列区分了事件和其他地点，因此只将其中值为“是”或 1 的 { $count } 行作为事件。
notice-events-without-place = 因没有位置而略去的事件：{ $count } 起。
notice-events-outside = 因位于栅格之外而略去的事件：{ $count } 起。
notice-events-on-no-data = 因位于无数据像元而略去的事件：{ $count } 起。
notice-events-not-surveyed = 因位于调查范围之外而略去的事件：{ $count } 起。
notice-events-share-cells = 与其他事件同处一个像元、合并计为一次的事件：{ $count } 起。
notice-survey-outline = 已将事件分布的外轮廓视为调查范围。范围之外的结果属于外推。
notice-cells-sampled = 模型学习了全部 { $events } 个有事件的像元，以及其余 { $of } 个已调查像元中的 { $others } 个，概率已作相应校正。精确率等检验结果基于该样本。
notice-not-in-index = 以下各列没有高低之分或取值始终不变，未计入指数：{ $columns }。
notice-index-gaps = 有 { $cells } 个单元格为空。每行按其已有的指标计分。
notice-sheets-joined = 已合并以下工作表，年份取自各表的名称：{ $sheets }。行号在各工作表内分别计数。
notice-years-unfolded = 以年份命名的列已转换为每年一行。其他列在各年重复，但未注明年份的等级只计入最后一年。

## Changes made in the page

notice-in-file = { $file }：{ $notice }
notice-cells-corrected = 已在 Seawall 中作了 { $count } 处更正（行号：{ $rows }）。文件本身没有改动。
notice-corrections-unused = 部分更正未生效（行号：{ $rows }），因为按当前方式读取的表格中没有相应的单元格。
notice-rows-added = 已添加来自 { $file } 的 { $count } 行，从第 { $row } 行开始。
notice-columns-not-added = { $file } 的以下各列不在表格中，已略去：{ $columns }。
notice-columns-lacking = { $file } 缺少以下各列，其各行的相应位置按缺失值处理：{ $columns }。
notice-several-zones = 坐标分属 { $zones_count } 个 UTM 投影带（“{ $column }”列：{ $zones }）。已在每个东坐标前加上带号，以免不同投影带的地点被误认为相邻。
