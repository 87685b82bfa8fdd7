# House numbers. The published outline gives none of these; replace them with the rule book's if you own it.
numbers:
  band_points: 100                     # AG-8
  heights: {30: 1.5, 40: 2, 50: 2.5}   # AG-4: inches tall, by base
  longest_battle: 10                   # AG-9
  control_range: 3                     # AG-9
  token_radius: 0.5                    # AG-9, AG-33: of loot, switches, caches and sites
  mission_points: 1                    # AG-13
  revealed_mission_points: 2           # AG-13
  cover: 1                             # AG-7
  heavy_cover: 2                       # AG-7
  long_range: 1                        # AG-41
  from_the_rear: -1                    # AG-41
  outnumbering: -1                     # AG-41
  armour_target: 4                     # AG-42: plus strength, less armour
  best_armour: 3                       # AG-42
  jam_ones: 2                          # AG-44
  rough_cost: 2                        # AG-21
  charge_bonus: 2                      # AG-28
  run_up: 1                            # AG-22, AG-23: how far from the edge a jump or climb may start
  widest_gap: 3                        # AG-22
  fall_strength: 3                     # AG-22
  fall_step: 2                         # AG-22
  climb_step: 1                        # AG-23
  by_terrain: 1                        # AG-24
  hiding_target: 8                     # AG-25
  spotting_range: 8                    # AG-26
  healed_toughness: 1                  # AG-37
  smallest_squad: 2                    # AG-48
  largest_squad: 5                     # AG-48
  focus: -2                            # AG-50
