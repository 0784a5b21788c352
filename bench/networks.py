"""The published networks and losses in PyTorch, for reference values and as the speed peer."""

from itertools import pairwise

import torch
from torch import Tensor, nn

ACTIVATIONS: dict[str, type[nn.Module]] = {"Relu": nn.ReLU, "Tanh": nn.Tanh, "Sigmoid": nn.Sigmoid}
OPTIMIZERS = {
    "Sgd": torch.optim.SGD,
    "AdaGrad": torch.optim.Adagrad,
    "RmsProp": torch.optim.RMSprop,
    "Adam": torch.optim.Adam,
}


class Autoencoder(nn.Module):
    """An RNN encoder, an RNN decoder that takes no input, and a linear output."""

    def __init__(self, inputs: int, code_size: int, activation: str) -> None:
        super().__init__()
        self.encoder = nn.RNN(inputs, code_size, nonlinearity=activation, batch_first=True)
        self.decoder = nn.RNN(1, code_size, nonlinearity=activation, batch_first=True)
        self.output = nn.Linear(code_size, inputs)
        # PyTorch gives each recurrent layer two biases, where the method has one.
        for layer in (self.encoder, self.decoder):
            nn.init.zeros_(layer.bias_ih_l0).requires_grad_(False)

    def loss(self, histories: Tensor, lengths: Tensor) -> Tensor:
        """Mean squared error over the periods present. Histories are padded at the end."""
        count, longest, inputs = histories.shape
        codes = self.encoder(histories)[0][torch.arange(count), lengths - 1]
        states = self.decoder(torch.zeros(count, longest, 1), codes[None])[0]
        present = (torch.arange(longest) < lengths[:, None])[..., None]
        return ((self.output(states) - histories) ** 2 * present).sum() / (lengths.sum() * inputs)


def classifier(sizes: list[int], activation: str) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(sizes):
        layers += [nn.Linear(inputs, outputs), ACTIVATIONS[activation]()]
    return nn.Sequential(*layers[:-1])


class Convolution(nn.Conv1d):
    """Slides over a row's values. Its outputs go position by position."""

    def forward(self, rows: Tensor) -> Tensor:
        return super().forward(rows[:, None]).relu().transpose(1, 2).flatten(1)


class LastState(nn.GRU):
    """Reads a row's values as a sequence."""

    def forward(self, rows: Tensor) -> Tensor:
        return super().forward(rows[..., None])[1][0]


def hazard_network(name: str, inputs: int, width: int = 8) -> nn.Sequential:
    """The layers of Seawall's `mlp`, `cnn` or `gru`."""
    if name == "cnn":
        front = Convolution(1, width, 3, padding=1)
        return nn.Sequential(front, *classifier([inputs * width, 2 * width, 2], "Relu"))
    if name == "gru":
        return nn.Sequential(LastState(1, 2 * width, batch_first=True), nn.Linear(2 * width, 2))
    return classifier([inputs, 100, 2], "Relu")


@torch.no_grad()
def switch_on(weights: list[Tensor], bias: Tensor) -> None:
    """Starts a ReLU layer as Seawall does. From PyTorch's own start, most runs learn nothing."""
    bound = sum(weight.shape[1] for weight in weights) ** -0.5
    total = torch.cat([weight.uniform_(-bound, bound) for weight in weights], 1).sum(1)
    bias.copy_(0.1 - (0.5 * total).clamp(max=0))


def fit_classifier(
    network: nn.Module,
    features: Tensor,
    labels: Tensor,
    optimizer: torch.optim.Optimizer,
    *,
    loss: str = "Wafl",
    epochs: int = 300,
    batch: int = 64,
) -> None:
    """Trains with one of the five losses, at the published rho and gamma of 0.5."""
    rows = len(labels)
    weighted = loss in ("Weighted", "Wafl")
    alpha = 1 - torch.bincount(labels)[labels] / rows if weighted else torch.ones(rows)
    s = torch.ones(rows)
    last_errors = None
    for _ in range(epochs):
        if loss in ("AdaptiveFocal", "Wafl"):
            with torch.no_grad():
                errors = 1 - network(features).softmax(1)[torch.arange(rows), labels]
            s = 0.5 * s + 0.5 * (errors - (errors if last_errors is None else last_errors)).abs()
            last_errors = errors
        weights = alpha * s
        for members in torch.randperm(rows).split(batch):
            logits = network(features[members])
            losses = nn.functional.cross_entropy(logits, labels[members], reduction="none")
            if loss == "Focal":
                losses = losses * (1 - (-losses).exp()) ** 0.5
            optimizer.zero_grad()
            (weights[members] * losses).mean().backward()
            optimizer.step()
