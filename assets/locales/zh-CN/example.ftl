# Model-translated from ../en.

# The example region is invented, and its names are put together from these parts.

example-districts-file = 虚构区县.csv
example-name-starts = 桤 桦 棠 苇 霜 黛 榆 蕨 榛 鹭 雁 芷 枫 檀 荻 岚 樟 砚 茗 杉 鹄 翎
example-name-ends = 汀县 崖县 坞区 泽县 岑县 浦区 渚区 峪县 湾区

## The indicator system

indicator-weather-stations = 气象站覆盖率（%）
indicator-hydrological-stations = 每千平方公里水文站数
indicator-radar = 天气雷达覆盖率（%）
indicator-satellite-receivers = 卫星接收站覆盖率（%）
indicator-lightning-protection = 建筑物防雷装置安装率（%）
indicator-flood-control = 防洪工程数
indicator-shelters = 避难场所数
indicator-drills = 救援队伍演练次数
indicator-equipment = 救援装备达标率（%）
indicator-doctors = 每千人医生数
indicator-ambulance-time = 急救响应时间（分钟）
indicator-vehicles = 每千人应急车辆数
indicator-forces = 可调用军警人数
indicator-clean-water = 安全饮水保障率（%）
indicator-generators = 备用发电机数
indicator-reserve = 应急储备金比率（%）
indicator-risk-awareness = 风险意识
indicator-prevention-awareness = 预防意识
indicator-information-awareness = 信息传递意识
indicator-investment-awareness = 防灾投入意识
indicator-action-awareness = 避险行动意识
indicator-organisation = 组织体系
indicator-command-staff = 指挥人员素质
indicator-information-release = 信息发布
indicator-government = 政府履职情况
indicator-regulations = 法规制度
indicator-plans = 应急预案

## The sites

example-sites-file = 虚构地点.csv
example-site-columns = 地点 | X（km） | Y（km） | 滑坡 | 坡度（°） | 高程（m） | 降雨量（mm） | 距河流（m） | 距道路（m） | 岩性 | 土地覆盖
example-rocks = 花岗岩 石灰岩 砂岩 页岩
example-covers = 裸地 耕地 林地

## Past events. A report has one line of each of its worst harms.

example-event-name = { $year } 年{ $place }{ $hazard }
example-hazard-typhoon = 台风
example-hazard-flood = 洪涝
example-hazard-rainstorm = 暴雨
example-hazard-flash-flood = 山洪
example-hazard-storm-surge = 风暴潮
example-hazard-hail = 冰雹
example-hazard-gale = 大风
example-hazard-snowstorm = 暴雪
example-hazard-cold-wave = 寒潮
example-hazard-heat-wave = 高温热浪
example-hazard-drought = 干旱
example-hazard-wildfire = 森林火灾
example-coming-report = 大量渔船受损，大面积停电，暂无人员受伤。
example-report-displacement-light =
    少数群众转移。
    部分居民安置到避难场所。
example-report-displacement-heavy =
    数千名居民紧急转移。
    大量群众无家可归。
example-report-inundation-light =
    少量房屋进水。
    部分地下室被淹。
example-report-inundation-heavy =
    数百间房屋被淹。
    河堤决口，大量房屋进水。
example-report-collapse-light =
    屋顶轻微受损，无人死亡。
    少量车棚倒塌。
example-report-collapse-heavy =
    大量房屋倒塌，有人员被困。
    数十间民房被毁。
example-report-power-light =
    少量电线掉落。
    零星停电。
example-report-power-heavy =
    大面积停电。
    大量电杆折断，数千户停电。
example-report-water-light =
    部分村庄缺水。
    少量供水管道破裂。
example-report-water-heavy =
    数千人饮水困难。
    城区严重缺水。
example-report-roads-light =
    少数道路封闭。
    出现轻微交通拥堵。
example-report-roads-heavy =
    大量道路中断，村庄与外界隔绝。
    数百台车辆滞留。
example-report-farms-light =
    农作物轻微受损。
    部分果园受损。
example-report-farms-heavy =
    农作物绝收，大量耕牛死亡。
    水稻和大棚严重受损。
example-report-fishery-light =
    部分牡蛎受损。
    少量渔船受损。
example-report-fishery-heavy =
    大量螃蟹缺氧死亡。
    大量渔船沉没。
example-report-health-light =
    少数人员受轻伤。
    部分老人患病。
example-report-health-heavy =
    大量人员受伤。
    数十名老人被送往医院。
example-report-slopes-light =
    局部发生山体滑坡。
    出现少量落石。
example-report-slopes-heavy =
    山区发生大量滑坡。
    发生大规模泥石流。

## The ground. Seawall guesses each layer's kind from these names.

example-elevation-file = 高程.tif
example-rain-file = 年降雨量（mm）.tif
example-rock-file = 岩性.tif
example-cover-file = 土地覆盖.tif
example-rivers-file = 河流.geojson
example-boundaries-file = 区县.geojson
example-survey-file = 调查范围.geojson
example-landslides-file = 虚构滑坡.csv
