app-share-to-chat = To a chat
app-share-to-story = To my story
app-share-picture = The game’s result
app-share-no-picture = The picture did not load. You can still send a link to the game.
