mspacbot_module(maze USES text ASSETS mazes/maze1.txt mazes/maze2.txt mazes/maze3.txt mazes/maze4.txt)
