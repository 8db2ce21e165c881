mspacbot_module(board USES game picture)
