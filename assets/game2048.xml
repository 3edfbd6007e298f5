<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-game2048">
    <comment>2048 game</comment>
    <comment xml:lang="zh_CN">2048 对局</comment>
    <icon name="game2048"/>
    <glob pattern="*.2048"/>
    <magic>
      <match type="string" offset="0" value="game2048-game "/>
    </magic>
  </mime-type>
</mime-info>
