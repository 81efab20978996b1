### Traveller: High Guard's sensor options, software, thrusters and carried craft.
