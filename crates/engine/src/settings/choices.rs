//! The names by which forms and scripts choose among the methods of `learn`. `None` is "auto".

use super::Choice;
use learn::classify::Classifier;
use learn::neural::{Activation, Loss, Optimizer};
use learn::preprocess::Scaling;
use learn::resample::Sampler;

impl Choice for bool {
    const ALL: &'static [(&'static str, Self)] = &[("no", false), ("yes", true)];
}

impl Choice for Scaling {
    const ALL: &'static [(&'static str, Self)] = &[("rank", Self::Rank), ("min-max", Self::MinMax)];
}

impl Choice for Activation {
    const ALL: &'static [(&'static str, Self)] =
        &[("relu", Self::Relu), ("tanh", Self::Tanh), ("sigmoid", Self::Sigmoid)];
}

impl Choice for Optimizer {
    const ALL: &'static [(&'static str, Self)] = &[
        ("adam", Self::Adam),
        ("sgd", Self::Sgd),
        ("adagrad", Self::AdaGrad),
        ("rmsprop", Self::RmsProp),
    ];
}

impl Choice for Loss {
    const ALL: &'static [(&'static str, Self)] = &[
        ("wafl", Self::Wafl),
        ("cross-entropy", Self::CrossEntropy),
        ("weighted", Self::Weighted),
        ("focal", Self::Focal),
        ("adaptive-focal", Self::AdaptiveFocal),
    ];
}

impl Choice for Option<Sampler> {
    const ALL: &'static [(&'static str, Self)] = &[
        ("auto", None),
        ("none", Some(Sampler::None)),
        ("class-weights", Some(Sampler::ClassWeights)),
        ("random-under", Some(Sampler::RandomUnder)),
        ("random-over", Some(Sampler::RandomOver)),
        ("cluster-centroids", Some(Sampler::ClusterCentroids)),
        ("near-miss-1", Some(Sampler::NearMiss1)),
        ("near-miss-2", Some(Sampler::NearMiss2)),
        ("near-miss-3", Some(Sampler::NearMiss3)),
        ("tomek", Some(Sampler::Tomek)),
        ("one-sided", Some(Sampler::OneSided)),
        ("enn", Some(Sampler::Enn)),
        ("neighbourhood-cleaning", Some(Sampler::NeighbourhoodCleaning)),
        ("instance-hardness", Some(Sampler::InstanceHardness)),
        ("smote", Some(Sampler::Smote)),
        ("borderline-smote", Some(Sampler::BorderlineSmote)),
        ("adasyn", Some(Sampler::Adasyn)),
        ("smote-tomek", Some(Sampler::SmoteTomek)),
        ("smote-enn", Some(Sampler::SmoteEnn)),
    ];
}

impl Choice for Option<Classifier> {
    const ALL: &'static [(&'static str, Self)] = &[
        ("auto", None),
        ("tree", Some(Classifier::Tree)),
        ("random-forest", Some(Classifier::RandomForest)),
        ("extra-trees", Some(Classifier::ExtraTrees)),
        ("adaboost", Some(Classifier::AdaBoost)),
        ("gradient-boosting", Some(Classifier::GradientBoosting)),
        ("logistic", Some(Classifier::Logistic)),
        ("lasso-logistic", Some(Classifier::LassoLogistic)),
        ("spline-logistic", Some(Classifier::SplineLogistic)),
        ("svm", Some(Classifier::Svm)),
        ("linear-svm", Some(Classifier::LinearSvm)),
        ("knn", Some(Classifier::Knn)),
        ("naive-bayes", Some(Classifier::NaiveBayes)),
        ("mlp", Some(Classifier::Mlp)),
        ("cnn", Some(Classifier::Cnn)),
        ("gru", Some(Classifier::Gru)),
        ("balanced-forest", Some(Classifier::BalancedForest)),
        ("rusboost", Some(Classifier::RusBoost)),
        ("easy-ensemble", Some(Classifier::EasyEnsemble)),
        ("under-bagging", Some(Classifier::UnderBagging)),
        ("smooth-extra-trees", Some(Classifier::SmoothExtraTrees)),
        ("gentle-boosting", Some(Classifier::GentleBoosting)),
        ("deep-boosting", Some(Classifier::DeepBoosting)),
    ];
}
