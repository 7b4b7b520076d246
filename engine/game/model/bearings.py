"""What each restriction bears on, so that the rules seek it only there. Any other is sought everywhere."""

from engine.abilities import statics as r
from engine.abilities.statics import Deed

_ON_ATTACKS = {r.CannotAttack, r.ExtraAttacks, Deed.BE_ATTACKED}
_ON_LOSSES = {r.CannotLose, r.OnlyWeaponsHarm, r.Ignores, r.LossCap, r.Unpreventable}
_ON_PRICES = {r.CostChange, r.SpendsAs, r.CannotGainResources, Deed.RECYCLE}
_ON_DEPLOYING = {r.MustDeploy, Deed.DEPLOY, Deed.BE_REPLACED}
_ON_OTHER_MOVES = {r.DrawLimit, Deed.SECOND_DRAW, Deed.USE, Deed.USE_ABILITIES}
_ASKED_FOR_BY_NAME = {
    r.DurabilityCap,
    r.Indestructible,
    r.KeepsResources,
    r.SurvivesBaseLoss,
    Deed.REGAIN,
    Deed.BE_MOVED,
    Deed.BE_RETURNED,
    Deed.BE_ANSWERED,
    Deed.FAIL,
    Deed.FAIL_TO_DEPLOY,
}

LEAVE_COMBAT_ALONE = frozenset({*_ON_PRICES, *_ON_DEPLOYING, *_ON_OTHER_MOVES, *_ASKED_FOR_BY_NAME})
LEAVE_MOVES_ALONE = frozenset({*_ON_ATTACKS, *_ON_LOSSES, *_ASKED_FOR_BY_NAME})
