"""Trains a small agent with PyTorch for 90 seconds, and prints its score as it rises.

The agent learns what the board after a slide is worth, by temporal differences. It plays the move
whose points and board are worth most. Random play scores about 1,100.
"""

import time

import gymnasium
import numpy as np
import torch

import game2048

GAMES = 256
ROUNDS = 9
SECONDS_A_ROUND = 10
# The network's output is in these many points, which keeps its weights small.
POINTS_A_UNIT = 500


def main() -> None:
    torch.manual_seed(0)
    network = torch.nn.Sequential(
        torch.nn.Flatten(start_dim=-3),
        torch.nn.Linear(18 * 4 * 4, 256),
        torch.nn.ReLU(),
        torch.nn.Linear(256, 1),
        torch.nn.Flatten(start_dim=-2),
    )
    optimizer = torch.optim.Adam(network.parameters(), lr=0.002)

    env = gymnasium.make_vec("Game2048-v0", GAMES)
    boards, _ = env.reset(seed=0)
    # Each game's board after its last slide, and whether it has made one.
    previous = torch.zeros(GAMES, 18, 4, 4)
    has_previous = torch.zeros(GAMES, dtype=torch.bool)

    for round_number in range(1, ROUNDS + 1):
        scores: list[int] = []
        end = time.monotonic() + SECONDS_A_ROUND
        while time.monotonic() < end:
            slides = game2048.slide_all(boards)
            after = torch.from_numpy(game2048.one_hot(slides.boards)).float()
            legal = torch.from_numpy(slides.legal)
            with torch.no_grad():
                values = torch.from_numpy(slides.points) / POINTS_A_UNIT + network(after)
                best_values, actions = values.masked_fill(~legal, -torch.inf).max(dim=1)

            # The last board is worth what the best move from here is, or nothing if there is none.
            is_alive = legal.any(dim=1)
            errors = network(previous) - torch.where(is_alive, best_values, 0)
            optimizer.zero_grad()
            (errors.square() * has_previous).mean().backward()
            optimizer.step()
            previous = after[torch.arange(GAMES), actions]
            has_previous = is_alive

            boards, _, terminated, _, info = env.step(actions.numpy())
            scores.extend(info["score"][terminated])
        seconds = round_number * SECONDS_A_ROUND
        print(f"{seconds:3} s: {len(scores):5} games, mean score {np.mean(scores):6,.0f}")


if __name__ == "__main__":
    main()
