"""Do the bots' games of Runestones end, and does the seat matter?"""

from engine.runestones.simulation import Simulation
from engine.simulation.experiment import run

GAMES = {2: 2000, 3: 500, 4: 500}


def main():
    for players, games in GAMES.items():
        simulation = Simulation(players, games, seed=1)
        figures = simulation.figures(run(simulation, workers=2))
        won = sum(figures["wins"])
        seats = ", ".join(f"{r['value']:.1%} ({r['low']:.1%}-{r['high']:.1%})" for r in figures["win_rates"])
        ways = ", ".join(f"{name} {n / won:.0%}" for name, n in figures["winning_parts"]["action"].items())
        print(f"{players} players, {games:,} games")
        print(f"  ended in a win  {won / games:.1%} (target: at least 95%)")
        print(f"  wins by seat    {seats}{' (target: none above 60%)' if players == 2 else ''}")
        print(f"  rounds to win   {figures['rounds']['mean']['value']:.1f}")
        print(f"  ways to win     {ways}")
