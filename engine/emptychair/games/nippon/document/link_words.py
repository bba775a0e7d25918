"""Text that primes the compression of links. Released links depend on every byte: never change it."""

LINK_WORDS = (
    b'{"head":{"format":1,"game":"nippon","seed":,"cursor":,"count":},"entries":[{"label":"New game",'
    b'"position":"move":["reveal","steps":[{"text":"Return a Worker from space to the bag. Colour '
    b'order: "why":"The token shows "rules":["nippon/turn/#remove-a-worker"],"lead":false}],'
    b'"marks":{"icon":'
    b'"hiring_space":"example":"play":{"stage":"turns","tracking":true,"turns":"revealed":"kit":{'
    b'"resolve":"modules","players":3,"module":"late-game-factories""resolve":"common-goals",'
    b'"common_goals":["ships","machines","r&d","mining","finance","factories","contracts","influence"],'
    b'"player":[{"name":"resolve":"final-scoring","final":{"points":,"leftovers":,"money":,"favors":{'
    b'{"level":2,"reached":"resolve":"result","you":{"score":,"goals":[true,true,false],"goal_names":["'
    b'"resolve":"setup""resolve":"scoring","hide_answer":true,"seed":,"worker_by_hand":true,"draw":1,'
    b'"answers":{"lead-1":"yes","train-2":"free","place-3":"tile-1-1":"goods-1-1-first":"values-1-2-first":'
    b'"check-1-1":"right","check-2-1-token":"you-"row-1-"unmapped":true,"unchecked":true},"last_token":true,'
    b'"rulings":{"arrow":"furthest"},{"icon":"workers","arrow":"left","goal_on_border":true}"right""production"'
    b'"factory"{"icon":"trains"}[{"resolve":"turn","title":"The Automa Region token Train your ","period":2,'
    b'"hiring":[["red","blue"],["white","grey","black"],["yellow"],[],["grey","white"]],'
    b'"automa":{"token":{"icon":"local-markets"},"priority":["blue","white","red","grey","yellow","black"],'
    b'"trains":6,"rows":[[1,2,3],[3,4,5],[5,6,7]]},"region":[{"colour":"blue","trains":{"you":1,"automa":1},'
    b'"markets":[[{"good":"cotton","printed":3,"you":3},{"good":"bento","printed":2},'
    b'{"good":"paper","printed":1,"automa":1},{"good":"clocks","printed":0}],[{"good":"lenses","printed":3},'
    b'{"good":"bulbs","printed":2},{"good":"paper","printed":1},{"good":"cotton","printed":0}]]},{"colour":"'
)
