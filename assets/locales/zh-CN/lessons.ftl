# Model-translated from ../en.

# The lessons. All their data is invented.

lessons = 课程
lessons-lead = 七个简短的实验，与各项分析使用同一套引擎。数据均为虚构，不存储任何内容。
lessons-teacher = 教案与学习单
all-lessons = 全部课程
lesson-numbered = { $number }. { $title }
lesson-code-hint = 黑板上的代码
lesson-open = 打开课程
lesson-own-code = 课堂代码
lesson-own-code-hint = 链接包含相同的内容，还包含您点选的点。
lesson-seed-range = 请输入 0 至 65,535 之间的整数。
lesson-play = 播放
lesson-pause = 暂停
lesson-step = 单步
lesson-reset = 重置
lesson-step-of = 第 { $step } 步，共 { $last } 步
lesson-discuss = 讨论题
lesson-brush = 点击时添加
lesson-spot = 或输入 x 和 y
lesson-spot-hint = 两个数，如 9 4。
lesson-clear = 清除我的点

## Settings

lesson-dial-rarity = 事件比例
lesson-dial-sampler = 采样方法
lesson-dial-classifier = 分类器
lesson-dial-start = 初始数据
lesson-dial-wrong = 错误标签
lesson-dial-code = 编码维数
lesson-dial-noise = 噪声
lesson-dial-weights = 要素权重
lesson-dial-spending = 投入方式
lesson-dial-budget = 预算
lesson-1-in-100 = 1/100
lesson-1-in-20 = 1/20
lesson-1-in-6 = 1/6
lesson-1-in-4 = 1/4
lesson-1-in-2 = 1/2
lesson-none = 无
lesson-six = 6
lesson-twelve = 12
lesson-given-points = 120 个点
lesson-no-points = 空白画布
lesson-one-number = 一个数
lesson-two-numbers = 两个数
lesson-little = 少
lesson-much = 多
lesson-judged = 按灾种的判断权重
lesson-equal = 等权
lesson-2500 = 2,500
lesson-5000 = 5,000
lesson-10000 = 10,000

## Words that several lessons share

lesson-common = 无事件
lesson-rare = 事件
lesson-called-common = 不告警
lesson-called-rare = 告警
lesson-slope = 坡度
lesson-rain = 降雨量
lesson-places = 地点数

## 1

lesson-accuracy-title = 为什么 99% 的准确率可能毫无用处
lesson-accuracy-intro = 模型起初从不告警，每走一步就更敏感一些。
lesson-accuracy-question = 为自己所在的城镇，您会选哪一步？准确率又如何评价这个选择？
lesson-accuracy-now = 准确率为 { $accuracy }。{ $events } 起事件中命中 { $caught } 起，误报 { $wrong } 次。
lesson-accuracy-chart = 准确率与命中事件的比例背道而驰
lesson-accuracy-outcomes = { $places } 个新地点的结果
lesson-accuracy = 准确率
lesson-threshold = 概率高于此值时告警
lesson-never = 从不
lesson-caught = 命中的事件
lesson-missed = 漏报的事件
lesson-false-alarms = 误报

## 2

lesson-samplers-title = 二维平面上的采样方法
lesson-samplers-intro = 采样方法会增加少数类的行，或删除多数类的行。观察告警范围随之如何变化。
lesson-samplers-question = 在远离其他事件的位置放一起事件。各种采样方法会怎样处理它？
lesson-samplers-now = 无事件的有 { $common } 行，有事件的有 { $rare } 行。目前已合成 { $made } 行，删除 { $removed } 行。
lesson-samplers-chart = 阴影区域会触发告警
lesson-samplers-click = 点击可画一个点，再次点击可将它移除。
lesson-made = 合成
lesson-removed = 删除

## 3

lesson-leak-title = 纯噪声也能得高分
lesson-leak-intro = 每一步生成一张随机数表，事件也是随机的，其中没有任何规律可学。
lesson-leak-question = 高分从何而来？如果一项研究报告了高分，您会怎样核查？
lesson-leak-now = 先重采样再划分，得分为 { $wrong }；先划分再重采样，得分为 { $right }。目前已生成 { $tables } 张表。
lesson-leak-chart = 检验方法正确时，噪声的得分应在 0.5 附近
lesson-leak-table = 噪声表
lesson-leak-wrong = 先重采样再划分（错误）
lesson-leak-right = 先划分再重采样

## 4

lesson-losses-title = 三种损失函数与几个错误标签
lesson-losses-intro = 三个网络从相同的行中学习。点越大，权重越高。
lesson-losses-question = 始终难分的行可能是少见情形，也可能是标错了。各种损失函数如何对待它？
lesson-losses-now = 已训练 { $epochs } 轮。{ $rows } 个标签中有 { $wrong } 个是错的。
lesson-losses-note = 错误标签占权重的 { $wrong }。新事件检出了 { $found }。
lesson-weight = 平均权重的 { $weight } 倍
lesson-wrong-label = 错误标签

## 5

lesson-autoencoder-title = 把历史数据压缩成编码
lesson-autoencoder-intro = 网络要从简短的编码重建八年的数据。没有人告诉它历史数据分为三类。
lesson-autoencoder-question = 只有一个数的编码会丢失什么？网络为什么留不住噪声？
lesson-autoencoder-now = 编码保留了历史数据中 { $kept } 的差异。已训练 { $epochs } 轮。
lesson-autoencoder-histories = { $districts } 段历史数据中的 { $shown } 段
lesson-autoencoder-codes = 每段历史数据的编码
lesson-code-number = 第 { $number } 个数
lesson-rising = 上升
lesson-falling = 下降
lesson-steady = 持平

## 6

lesson-neighbors-title = 真近邻与假近邻
lesson-neighbors-intro = 真近邻所需的预案大致相同。权重会从事件发生的地点逐步移向事件本身的情况。
lesson-neighbors-question = 两起事件发生在同一区县，为什么仍可能需要不同的预案？
lesson-neighbors-now = 事件本身占权重的 { $weight } 时，最相近的事件中有 { $share } 是真近邻。
lesson-neighbors-nearest = 与“{ $event }”最相近的 { $count } 起事件
lesson-neighbors-curve = { $count } 起事件的总体情况
lesson-scenario-weight = 事件本身所占权重
lesson-similarity = 相似度
lesson-true = 真近邻
lesson-false = 假近邻

## 7

lesson-budget-title = 风暴来临前，预算怎么花
lesson-budget-intro = 选择要加强哪些区县。此后每走一步，就有一场风暴从海上袭来。
lesson-budget-question = 一场风暴后最好的方式，八场之后还是最好的吗？让最多的人免于受灾，是否也最公平？
lesson-budget-now = { $storms ->
    [0] 预算 { $budget } 已支出 { $spent }，加强了 { $count } 个区县。
   *[other] 截至第 { $storms } 场风暴，共有 { $harmed } 人受灾。这些投入使 { $spared } 人免于受灾。
}
lesson-budget-map = 区县画得越大，人口越多
lesson-budget-click = 点击区县即可自行选择。
lesson-budget-spared = 各种投入方式下免于受灾的人数
lesson-by-hand = 自行选择
lesson-by-people = 人口最多
lesson-by-gap = 准备最不足
lesson-by-hazard = 危险性最高
lesson-by-all = 三者兼顾
lesson-district = 区县
lesson-town = { $name }：{ $people } 人，费用 { $cost }
lesson-storm = 风暴
lesson-funded = 已加强
lesson-ready = 准备较充分
lesson-unready = 准备较不足
lesson-to-the-sea = 向东，通往大海
lesson-north = 向北
