# Prints the line $2 as a tab leaves it, with the completions in the folder $1.
# zsh completes only in its line editor, which needs a terminal.
zmodload zsh/zpty
export FOLDER=$1
zpty shell zsh -f -i
zpty -w shell 'fpath=($FOLDER $fpath); autoload compinit; compinit -u -D; bindkey -e'
zpty -w shell 'show() { print -r "<<""$BUFFER>>"; exit }; zle -N show; bindkey "^T" show; print RE""ADY'
zpty -r shell output '*READY*'
zpty -w -n shell "$2"$'\t\C-t'
zpty -r shell output '*<<*>>*'
print -r -- ${${output##*<<}%%>>*}
