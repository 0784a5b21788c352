# Model-translated from ../en.

# The Maps page.

maps = 地图
map = 地图
map-question = 地图上哪里容易发生灾害？
map-pitch = 也可以用地形栅格制图。
map-work = 地图
step-files = 文件
step-layers = 图层

## Files

map-drop-title = 将栅格和事件清单拖到此处
map-drop-more = 添加更多图层
map-drop-hint = 支持 GeoTIFF、ESRI ASCII、GeoJSON、压缩的 Shapefile、Excel 或 CSV，可一次拖入多个。
map-needs = 制图所需的资料
map-need-elevation = 高程栅格。
map-need-elevation-text = Seawall 据此计算坡度、坡向和曲率。
map-need-inventory = 历史事件。
map-need-inventory-text = 含 x、y 或经纬度的表格，或点位、轮廓。有 30 起左右即可开始。
map-need-more = 如有条件，还可提供：
map-need-more-text = 降雨、岩性或土地覆盖栅格，河流或道路线，以及区县边界。
map-free-elevation = Copernicus DEM（GLO-30）是覆盖全球陆地的免费高程栅格，像元大小为 30 m。可从 OpenTopography 等网站下载本地区的 GeoTIFF，直接拖到此处。

## Layers

own-projection = 自定义投影
numbered-layer = { $name } { $number }
layer-shapes = { $kind ->
    [0] 点
    [1] 线
   *[2] 面
}：{ $count } 个。
layer-grid = { $columns } × { $rows } 个像元，像元大小 { $metres } m，取值 { $low } 至 { $high }。
layer-empty = 该栅格没有任何数据。
layer-kind = “{ $name }”的类型
layer-attribute = “{ $name }”的名称字段
layer-x = X 或经度
layer-y = Y 或纬度
layers-title = 核对各图层的类型
layers-hint = 以下是 Seawall 的推测。所有栅格都会对齐到高程的像元。
choice-elevation = 高程
choice-quantity = 数值，如降雨量
choice-category = 类别，如岩性
choice-direction = 方向，以度为单位
choice-distance = 以到它的距离为因子
choice-inventory = 历史事件
choice-districts = 区县边界
choice-surveyed = 调查范围
choice-unused = 不使用
survey-title = 在哪些地方调查过事件？
survey-hint = 未经调查的区域不等于安全区域，因此模型不从中学习。
choice-outline = 事件分布的外轮廓之内
choice-everywhere = 整个栅格
choice-boundary = 图层中的边界文件之内
outside-polygons = 范围外
factor-slope = 坡度（°）
factor-curvature = 曲率
factor-aspect = 坡向
factor-north = { $name }北向分量
factor-east = { $name }东向分量
factor-distance = 距{ $name }（m）
map-checking = 正在对齐图层
map-ready = 已就绪，可为 { $cells } 个像元制图
map-ready-text = 其中 { $events } 个像元有事件，每个像元有 { $factors } 个因子。
map-run = 开始制图
map-needs-grid = 请添加高程栅格后再制图
map-needs-events = 请添加历史事件后再制图
preview-events = { $count ->
    [0] 地形
   *[other] { $count } 起事件
}
events-by-district = 各区县的事件数

## The map

map-working = 正在制图
map-stale = 制图之后，图层或设置已有改动。
map-run-again = 重新制图
map-headline = 最高的两个等级占已调查面积的 { $area }，包含了 { $events } 的事件。
map-basis = { $events } 个有事件的像元均由未见过它的模型评分。地图共有 { $cells } 个像元，其中 { $surveyed } 个经过调查。
map-evidence = AUC 为 { $auc }（90% 区间为 { $range }），随机水平为 0.5。{ $method }
map-tab-map = 地图
map-tab-classes = 分级
map-tab-districts = 区县
map-tab-factors = 主要因子
map-tab-compare = 对比
map-tab-notes = 数据说明（{ $count }）
map-title = 易发性分区图
map-foot = 本图显示哪里更易发生事件，不表示何时发生。由 Seawall 制作。
map-label = { $label }。方向键平移，加号和减号键缩放，回车键选择中央的像元。
zoom-in = 放大
zoom-out = 缩小
zoom-whole = 显示全图
scale-metres = { $length } m
scale-kilometres = { $length } km
north = 北
legend = 图例
legend-hatched = 未调查：外推结果
legend-event = 历史事件
legend-class = { $name }（占已调查面积的 { $share }）
show-events = 显示事件
show-borders = 显示边界和线条
cell-choose = 点击像元查看原因
cell-choose-text = 拖动可平移地图。点击地图后，可用滚轮缩放。
cell-no-data = 此处没有数据
cell-no-data-text = 有图层在此处没有值，因此无法分级。这并不表示此处安全。
cell-place = 坐标：{ $x }，{ $y }。
cell-probability = 该像元有事件的概率为 { $probability }，是平均水平的 { $times } 倍。
cell-extrapolated = 此处未经调查，结果属于外推。
cell-factors = 该像元的全部因子
map-exports = 保存
export-probabilities = 概率（GeoTIFF）
export-classes = 等级（GeoTIFF）
export-picture = 当前视图（PNG）
export-tables = 表格（Excel）
map-probabilities-file = seawall-概率.tif
map-classes-file = seawall-等级.tif
map-picture-file = seawall-地图.png
map-tables-file = seawall-地图.xlsx

## Classes and districts

zones-title = 各等级的面积和事件
zones-hint = 好的地图能用较小的面积涵盖较多的事件。每起事件的等级由未见过它的模型给出。占比均按已调查范围计算。
column-from = 概率下限
column-area = 面积（km²）
column-area-share = 面积占比
column-event-share = 事件占比
column-density = 相对平均水平
column-surveyed = 已调查比例
column-expected = 预期事件数
column-high-share = 高或极高
times = { $times } 倍
breaks-title = 各等级的起点
breaks-rule = 分级方法
breaks-area = 按面积占比
breaks-area-help = 从极低到极高，各等级依次占已调查面积的 70%、16%、8%、4% 和 2%。
breaks-events = 按事件占比
breaks-events-help = 从极低到极高，各等级依次包含 3%、7%、15%、25% 和 50% 的事件。
breaks-paper = 按论文的分界值
breaks-paper-help = 以 0.15、0.4、0.6 和 0.8 为界，按有事件与无事件的像元数量相等的情形折算。
breaks-own = 自定义
breaks-own-help = 各等级起点对应的单个像元概率，以百分数表示。
break-from = “{ $name }”的起点（%）
success-title = 成功率：曲线下面积为 { $area }
success-note = 从风险最高的像元起依次累加面积，能命中多少留出的事件。
success-area = 占已调查面积的比例
map-districts-title = 分区县统计
map-districts-hint = 预期事件数是模型预计同类调查会发现的事件数。在调查较少的地方，它更有参考价值。
no-districts-title = 这张地图上没有区县
no-districts-text = 请以 GeoJSON 或压缩的 Shapefile 添加区县边界，然后重新制图。

## Comparing

this-map = 本图
rival-model-title = 与另一个模型对比
rival-model-hint = 它从相同的图层中学习，各等级的面积占比也相同。
rival-model-run = 制作第二张地图
rival-drop-title = 或与其他地图对比
rival-drop-hint = 评分栅格，或不超过五级的分级栅格，如官方发布的地图。
rival-reversed = 该图中数值越小，风险越高
agreement-title = 两张图有 { $same } 的面积等级相同，{ $near } 的面积相差不超过一级
agreement-hint = 两者的加权 Kappa 为 { $kappa }，0 为随机水平，1 为完全一致。两个视图同步移动。
agreement-imported = 另一张图绘制时可能已参考过这些事件，其事件占比可能因此偏高。
agreement-table = 与“{ $name }”逐级对照
