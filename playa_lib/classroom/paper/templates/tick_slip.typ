#import "slip.typ": *
#slips(say("Lesson {n}: tick slip", n: data.number))
