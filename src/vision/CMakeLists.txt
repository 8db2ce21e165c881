mspacbot_module(vision USES maze picture)
