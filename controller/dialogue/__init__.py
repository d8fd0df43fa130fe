"""The information state, its update rules and the blackboard."""
