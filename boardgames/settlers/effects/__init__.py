"""What each part of an ability does. Importing a module registers its rules with the agenda."""

from boardgames.settlers.effects import (
    abilities,
    building,
    deals,
    gains,
    meddling,
    payments,
    razing,
)

__all__ = ["abilities", "building", "deals", "gains", "meddling", "payments", "razing"]
