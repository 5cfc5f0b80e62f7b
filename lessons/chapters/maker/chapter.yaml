format: 1
order: 90
title: Think like a game maker
about: Friendship, objects, parents and screens
pages: [friendship, objects, parents, screens]
