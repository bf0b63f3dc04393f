// Templates often include this without using it. A program that does use x86 instructions is told that we lack them.
