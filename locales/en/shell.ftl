list-more = { $first }, { $next }
list-last = { $first } and { $last }
player-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}
